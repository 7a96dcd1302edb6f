package dev.chunkscope.component;

/**
 * Marks a root whose copies need no {@link LinkedEntity} list. Its members are copied with it, but
 * the copy has neither the list nor this tag, so destroying it leaves the members.
 */
public record OmitLinks() {}
