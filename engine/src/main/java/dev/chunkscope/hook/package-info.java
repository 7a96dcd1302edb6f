/** Where tools hook into a game's frames, to measure them and to hold them between two systems. */
package dev.chunkscope.hook;
