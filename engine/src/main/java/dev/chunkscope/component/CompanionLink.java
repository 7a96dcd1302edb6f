package dev.chunkscope.component;

/**
 * The one-way link from an entity to the companion that it owns. Only authoring makes one. Removing
 * it closes the companion.
 *
 * @param companion the entity's own copy
 */
@Managed
public record CompanionLink(Companion companion) {}
