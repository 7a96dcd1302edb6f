/** Packs a record, with its lists and arrays, into the bytes of a blob. */
package dev.chunkscope.internal.blob;
