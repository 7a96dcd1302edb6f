package dev.chunkscope.tooling;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.Struct;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A field that entities can be placed or searched by.
 *
 * @param words the names of its values from 0 up, if it is an enum or a boolean
 * @param entities how many entities have it
 * @param spread the largest less the least of its values in a few chunks
 */
public record NumberField(FieldName name, List<String> words, long entities, double spread) {
  private static final int CHUNKS_SAMPLED = 16;

  private record Column(Chunk chunk, int column) {}

  private static final class Holders {
    final List<Column> sampled = new ArrayList<>();
    long entities;
  }

  /** The fields of the world's plain data types, each type's in the order of its struct. */
  public static List<NumberField> allIn(World world) {
    Map<StoredType, Holders> types = new LinkedHashMap<>();
    for (Archetype archetype : WorldAccess.storeOf(world).archetypes.all) {
      for (int column : archetype.sizedColumns) {
        if (archetype.types[column].kind == ComponentKind.DATA && !archetype.isMeta) {
          Holders holders = types.computeIfAbsent(archetype.types[column], _ -> new Holders());
          for (Chunk chunk : archetype.chunks) {
            holders.entities += chunk.count;
            if (holders.sampled.size() < CHUNKS_SAMPLED && !archetype.isPrefab) {
              holders.sampled.add(new Column(chunk, column));
            }
          }
        }
      }
    }
    List<NumberField> fields = new ArrayList<>();
    types.forEach(
        (type, holders) ->
            FieldValues.fieldsOf(type).stream()
                .filter(FieldValues::isNumber)
                .forEach(field -> fields.add(describe(type, field, holders))));
    return List.copyOf(fields);
  }

  private static NumberField describe(StoredType type, Struct.Field field, Holders holders) {
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    for (Column sampled : holders.sampled) {
      Chunk chunk = sampled.chunk();
      for (int slot = 0; slot < chunk.count; slot++) {
        double value =
            FieldValues.number(chunk.memory, chunk.offsetOf(sampled.column(), slot), field);
        if (Double.isFinite(value)) {
          least = Math.min(least, value);
          most = Math.max(most, value);
        }
      }
    }
    return new NumberField(
        new FieldName(type.name, field.name()),
        field.type() == FieldType.BOOLEAN ? List.of("false", "true") : field.constants(),
        holders.entities,
        Math.clamp(most - least, 0, Double.MAX_VALUE));
  }
}
