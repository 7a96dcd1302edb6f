package dev.chunkscope.component;

/**
 * Refers to a native list from a field of a component.
 *
 * @param <T> the record that the list holds
 * @param handle what its world knows it by; 0 for none
 */
@SuppressWarnings("UnusedTypeParameter") // It types what is read through the reference.
public record NativeListRef<T>(long handle) {}
