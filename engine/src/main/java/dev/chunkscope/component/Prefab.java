package dev.chunkscope.component;

/** Marks an entity as a template. Queries skip it unless they ask, and instantiating strips it. */
public record Prefab() {}
