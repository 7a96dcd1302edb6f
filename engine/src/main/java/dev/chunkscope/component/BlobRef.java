package dev.chunkscope.component;

/**
 * Refers to a blob from a field of a component.
 *
 * @param <T> the record that the blob holds
 * @param handle what its world knows it by; 0 for none
 */
@SuppressWarnings("UnusedTypeParameter") // It types what is read through the reference.
public record BlobRef<T>(long handle) {}
