package dev.chunkscope.tooling;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Struct;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.world.World;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoublePredicate;

/**
 * Some numeric fields of many entities.
 *
 * @param columns for each field, a number for each entity
 */
public record EntityNumbers(List<Entity> entities, List<List<Double>> columns) {
  /** The entities whose field is within a range, ends included, in storage order. */
  public static List<Entity> search(
      World world, String type, String field, double least, double most, int limit) {
    return read(world, type, List.of(field), it -> it >= least && it <= most, limit).entities;
  }

  /**
   * Reads fields of the entities that have a plain data type, in storage order.
   *
   * @param type its name in a census, full or short
   * @throws IllegalArgumentException if the type has no number by one of these names
   */
  public static EntityNumbers read(World world, String type, List<String> fields, int limit) {
    return read(world, type, fields, _ -> true, limit);
  }

  private static EntityNumbers read(
      World world, String type, List<String> names, DoublePredicate firstField, int limit) {
    List<Entity> entities = new ArrayList<>();
    List<List<Double>> columns = names.stream().<List<Double>>map(_ -> new ArrayList<>()).toList();
    for (Archetype archetype : WorldAccess.storeOf(world).archetypes.all) {
      int column = columnOf(archetype, type);
      if (column == Archetype.ABSENT) {
        continue;
      }
      List<Struct.Field> fields =
          names.stream().map(name -> fieldOf(archetype.types[column], name)).toList();
      for (Chunk chunk : archetype.chunks) {
        for (int slot = 0; slot < chunk.count && entities.size() < limit; slot++) {
          long offset = chunk.offsetOf(column, slot);
          if (fields.isEmpty() || firstField.test(number(chunk, offset, fields.getFirst()))) {
            entities.add(Bytes.entityOf(chunk.idAt(slot)));
            for (int i = 0; i < fields.size(); i++) {
              columns.get(i).add(number(chunk, offset, fields.get(i)));
            }
          }
        }
      }
    }
    return new EntityNumbers(entities, columns);
  }

  private static int columnOf(Archetype archetype, String name) {
    for (int column = 0; column < archetype.types.length; column++) {
      TypeInfo type = archetype.types[column].info;
      if (type.is(ComponentKind.DATA)
          && (type.name().equals(name) || type.shortName().equals(name))) {
        return column;
      }
    }
    return Archetype.ABSENT;
  }

  private static Struct.Field fieldOf(StoredType type, String name) {
    return type.description.struct().stream()
        .flatMap(struct -> struct.fields().stream())
        .filter(field -> field.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(type.name + " has no field " + name + "."));
  }

  private static double number(Chunk chunk, long offset, Struct.Field field) {
    long at = offset + field.offset();
    return switch (field.type()) {
      case BOOLEAN, BYTE -> chunk.memory.get(ValueLayout.JAVA_BYTE, at);
      case CHAR -> chunk.memory.get(ValueLayout.JAVA_CHAR_UNALIGNED, at);
      case SHORT -> chunk.memory.get(ValueLayout.JAVA_SHORT_UNALIGNED, at);
      case INT, ENUM -> chunk.memory.get(ValueLayout.JAVA_INT_UNALIGNED, at);
      case LONG -> (double) chunk.memory.get(ValueLayout.JAVA_LONG_UNALIGNED, at);
      case FLOAT -> chunk.memory.get(ValueLayout.JAVA_FLOAT_UNALIGNED, at);
      case DOUBLE -> chunk.memory.get(ValueLayout.JAVA_DOUBLE_UNALIGNED, at);
      case ENTITY, BLOB, NATIVE_LIST ->
          throw new IllegalArgumentException("Field " + field.name() + " is not a number.");
    };
  }
}
