package dev.chunkscope.component;

/**
 * An element of the buffer in which a root lists the entities that are cloned and destroyed with
 * it. Cloning does not follow the members' own lists. Destroying does, to any depth.
 *
 * @param entity a member of the group
 */
@BufferElement(inlineCapacity = 0)
public record LinkedEntity(Entity entity) {}
