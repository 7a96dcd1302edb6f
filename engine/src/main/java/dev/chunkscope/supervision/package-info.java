/** How the inspector watches and holds a running world, from inside the game's own loop. */
package dev.chunkscope.supervision;
