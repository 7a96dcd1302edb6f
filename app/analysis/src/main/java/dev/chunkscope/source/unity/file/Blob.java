package dev.chunkscope.source.unity.file;

/**
 * One of a file's blobs.
 *
 * @param position what a reference to it holds in the file: where its bytes start in the blob list
 */
public record Blob(int position, int bytes) {}
