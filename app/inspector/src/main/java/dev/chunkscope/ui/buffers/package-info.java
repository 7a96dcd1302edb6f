/** The Buffers view: the lengths of each buffer type, and what each inline capacity would cost. */
package dev.chunkscope.ui.buffers;
