/**
 * Opens the scenes of a Unity build or project, and the worlds that a game saved. This package
 * finds the files that belong together; {@code file} reads a scene's bytes, {@code dotnet} and
 * {@code types} read the assemblies, and {@code scene} makes a census of the two. {@code builtin}
 * lists Unity's public types, for sketches and what-ifs.
 */
package dev.chunkscope.source.unity;
