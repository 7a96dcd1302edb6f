/**
 * Reads the type metadata of .NET assemblies (ECMA-335, partition II). It never looks at code, and
 * knows nothing of entities or components.
 *
 * <p>{@link dev.chunkscope.source.unity.dotnet.Assemblies} is the way in. Members are decoded when
 * they are asked for, so any call may find damage and throw a {@link
 * dev.chunkscope.source.unity.dotnet.MetadataException}. Nothing here is safe to share between
 * threads.
 */
package dev.chunkscope.source.unity.dotnet;
