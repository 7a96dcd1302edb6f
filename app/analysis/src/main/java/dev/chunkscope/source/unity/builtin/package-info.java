/**
 * Unity's built-in component types, so that a user can write {@code LocalTransform} where a size is
 * wanted. They are never used to fill in a Unity file: sizes change between package versions.
 */
package dev.chunkscope.source.unity.builtin;
