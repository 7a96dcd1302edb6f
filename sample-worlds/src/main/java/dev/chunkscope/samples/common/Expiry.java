package dev.chunkscope.samples.common;

/** The frame in which an entity is to be destroyed. */
public record Expiry(long frame) {}
