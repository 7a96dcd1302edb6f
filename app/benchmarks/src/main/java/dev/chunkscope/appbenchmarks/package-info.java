/** Measures how the inspector's work grows with the world, and what being watched costs a game. */
package dev.chunkscope.appbenchmarks;
