/**
 * The classes behind the census's interfaces, for the code that makes one. Only the inspector can
 * see them, so that a census can gain figures without breaking a game. Each figure is worked out
 * here and nowhere else.
 */
package dev.chunkscope.census.build;
