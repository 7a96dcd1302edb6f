package dev.chunkscope.component;

/** Switches a whole entity off. Queries skip it unless they ask for it. */
public record Disabled() {}
