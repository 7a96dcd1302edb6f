/**
 * Opens the scenes of a Unity Entities build. This package finds the files that belong together;
 * {@code file} reads a scene's bytes, {@code types} reads the assemblies, and {@code scene} makes a
 * census of the two.
 */
package dev.chunkscope.source.unity;
