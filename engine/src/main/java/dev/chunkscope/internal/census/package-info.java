/** Takes the census of a live world. It reads the store, and changes only its own caches. */
package dev.chunkscope.internal.census;
