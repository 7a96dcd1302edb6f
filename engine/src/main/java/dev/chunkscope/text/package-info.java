/** How figures are written, in the engine's errors and everywhere in the inspector. */
package dev.chunkscope.text;
