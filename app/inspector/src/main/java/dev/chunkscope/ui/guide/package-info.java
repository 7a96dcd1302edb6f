/** The strip over a sample: what it teaches, where to see that, and what its fix is worth. */
package dev.chunkscope.ui.guide;
