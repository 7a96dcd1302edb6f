/**
 * From a type's hash to its name, kind and size. Unity hashes a type's name and fields, so hashing
 * every component type in a game's assemblies gives a table in which to look a file's hashes up.
 */
package dev.chunkscope.source.unity.types;
