/**
 * The classes behind the census's interfaces, for the code that makes one. Only the inspector can
 * see them, so that a census can gain figures without breaking a game. A sealed interface names its
 * class, so this package and {@code census} are one unit, and use each other.
 */
package dev.chunkscope.census.build;
