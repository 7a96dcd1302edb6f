/**
 * The bytes of Unity's {@code .entities} and {@code .entityheader} files, formats 73 to 78, as
 * records. A type is only a hash here: the files hold no sizes, and almost no kinds.
 */
package dev.chunkscope.source.unity.file;
