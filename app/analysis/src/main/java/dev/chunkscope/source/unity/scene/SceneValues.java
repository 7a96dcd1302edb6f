package dev.chunkscope.source.unity.scene;

import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.SharedValueData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.source.unity.file.SharedTable;
import dev.chunkscope.source.unity.types.TypeCatalog;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Gives ids and texts to the shared values that a file's chunks hold. */
final class SceneValues {
  private static final int MAX_BYTES_SHOWN = 32;

  private final SharedTable table;
  private final SceneTypes types;
  private final TypeCatalog catalog;
  private final Map<Integer, SharedValue> values = new HashMap<>();
  private final Map<Long, Integer> defaultIds = new HashMap<>();

  SceneValues(SharedTable table, SceneTypes types, TypeCatalog catalog) {
    this.table = table;
    this.types = types;
    this.catalog = catalog;
  }

  /** The ids of a chunk's values, in the order of the columns; none if they are in doubt. */
  List<Integer> idsOf(int archetype, int chunk, Columns columns) {
    if (!types.slots().knows(archetype)) {
      return List.of();
    }
    Map<Long, Integer> slotByType = new HashMap<>();
    types
        .slots()
        .valuesOf(archetype, chunk)
        .forEach(slot -> slotByType.put(table.valueIn(slot).type(), slot));
    List<Integer> ids = new ArrayList<>();
    for (int column = 0; column < columns.types().size(); column++) {
      TypeInfo type = columns.figures().get(column);
      if (type.is(ComponentKind.SHARED)) {
        long hash = columns.types().get(column).hash();
        int slot = slotByType.getOrDefault(hash, 0);
        // A stored value keeps its slot as its id. The defaults, all in slot 0, come after them.
        int id =
            slot != 0
                ? slot
                : defaultIds.computeIfAbsent(
                    hash, _ -> table.values().size() + 1 + defaultIds.size());
        values.computeIfAbsent(id, _ -> new SharedValueData(id, type, textOf(slot), false));
        ids.add(id);
      }
    }
    return ids;
  }

  /** The values that {@link #idsOf} has met. */
  Collection<SharedValue> all() {
    return values.values();
  }

  private String textOf(int slot) {
    if (slot == 0) {
      return "default";
    }
    SharedTable.Value value = table.valueIn(slot);
    if (value.bytes().isEmpty()) {
      return "value " + slot;
    }
    MemorySegment bytes = value.bytes().get();
    if (types
        .definitionOf(value.type())
        .filter(
            type -> type.figures().size().orElse(-1) == bytes.byteSize() && bytes.byteSize() > 0)
        .isPresent()) {
      return catalog.textOf(value.type(), bytes);
    }
    long shown = Math.min(bytes.byteSize(), MAX_BYTES_SHOWN);
    return "bytes "
        + HexFormat.of().formatHex(bytes.asSlice(0, shown).toArray(ValueLayout.JAVA_BYTE))
        + (shown < bytes.byteSize() ? "…" : "");
  }
}
