package dev.chunkscope.tooling;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.Entity;
import java.util.List;

/** One entity's components and their values, as text, in column order. */
public record EntityDetails(Entity entity, String archetypeId, List<Component> components) {
  /**
   * One component.
   *
   * @param text the whole value on one line; empty for a tag, and a summary for a buffer
   * @param fields the fields of plain data; for a buffer its first elements, named "[0]" and so on
   */
  public record Component(TypeInfo type, boolean enabled, String text, List<Field> fields) {}

  /** One field or element. */
  public record Field(String name, String text) {}
}
