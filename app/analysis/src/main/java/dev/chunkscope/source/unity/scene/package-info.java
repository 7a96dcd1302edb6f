/**
 * Makes a census of a Unity file. The file alone gives the counts. Sizes come from the assemblies,
 * and are believed only where the chunks' bytes bear them out.
 */
package dev.chunkscope.source.unity.scene;
