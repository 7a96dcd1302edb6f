/**
 * Entities, and what can be put on them.
 *
 * <p>A component is a record of plain data: primitives, enums, entity, blob and list references,
 * and records of those. It is stored as a C struct. A record without fields is a tag, an annotation
 * picks another {@link dev.chunkscope.component.ComponentKind kind}, and an instance of any other
 * class is a component object. A {@link dev.chunkscope.component.ComponentType} can also be
 * described at run time, without a class.
 */
package dev.chunkscope.component;
