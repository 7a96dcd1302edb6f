/** The Chunks view: a map of every chunk, and the way down from one to an entity's fields. */
package dev.chunkscope.ui.chunks;
