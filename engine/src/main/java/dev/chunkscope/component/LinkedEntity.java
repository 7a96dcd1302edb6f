package dev.chunkscope.component;

/**
 * An element of the buffer in which a root lists the entities that are cloned and destroyed with
 * it. The list is flat: the lists of its members are not followed.
 *
 * @param entity a member of the group
 */
@BufferElement(inlineCapacity = 0)
public record LinkedEntity(Entity entity) {}
