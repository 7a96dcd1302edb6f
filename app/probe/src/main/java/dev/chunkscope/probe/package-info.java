/** Lets Chunkscope watch a game from another process, or records the game to a file. */
package dev.chunkscope.probe;
