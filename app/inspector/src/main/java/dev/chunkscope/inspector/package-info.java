/** Opens the Chunkscope window on a running game's world. */
package dev.chunkscope.inspector;
