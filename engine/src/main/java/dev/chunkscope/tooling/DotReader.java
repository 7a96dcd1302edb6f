package dev.chunkscope.tooling;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.Struct;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Store;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers one request for {@link Dots}. */
final class DotReader {
  /** The matches that get a dot whatever their index. */
  private static final int MAX_EXTRA_MATCHES = 1000;

  /** A field in one archetype. */
  private record Cell(int column, Struct.Field field) {
    double read(Chunk chunk, int slot) {
      return FieldValues.number(chunk.memory, chunk.offsetOf(column, slot), field);
    }
  }

  private interface Test {
    boolean passes(Chunk chunk, int slot);
  }

  /** The request, as it applies to one archetype. */
  private record Plan(
      String id, @Nullable Cell x, @Nullable Cell y, @Nullable Cell found, Test search) {}

  private final long start = System.nanoTime();
  private final Store store;
  private final Dots.Request request;
  private final Optional<FieldName> compared;
  private final int stride;
  private final ByteBuffer packed;
  private final List<Dots.Chunk> chunks;
  private long matches;
  private int extraMatches;

  DotReader(Store store, Dots.Request request) {
    this.store = store;
    this.request = request;
    compared =
        request.search().stream()
            .filter(SearchTerm.Compares.class::isInstance)
            .map(term -> ((SearchTerm.Compares) term).field())
            .findFirst();
    int alive = store.entities.alive();
    // A power of two, so that dots do not come and go each time that the count changes a little.
    int least = Math.ceilDiv(store.entities.size(), Dots.MAX_DOTS);
    stride = alive <= Dots.MAX_DOTS ? 1 : Integer.highestOneBit(least - 1) << 1;
    int room = Math.min(alive, store.entities.size() / stride + 2 + MAX_EXTRA_MATCHES);
    packed = ByteBuffer.allocate(room * Dots.DOT_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    chunks = new ArrayList<>(store.chunks.inUse);
  }

  Dots read() {
    for (Archetype archetype : store.archetypes.all) {
      if (!archetype.chunks.isEmpty()) {
        Plan plan = planFor(archetype);
        archetype.chunks.forEach(chunk -> read(chunk, plan));
      }
    }
    return new Dots(
        store.counters.frame, stride, matches, System.nanoTime() - start, chunks, packed.flip());
  }

  private void read(Chunk chunk, Plan plan) {
    int first = packed.position();
    int spills = 0;
    for (int slot = 0; slot < chunk.count; slot++) {
      long id = chunk.idAt(slot);
      boolean spilled = hasSpilled(chunk, slot);
      boolean match = plan.search().passes(chunk, slot);
      spills += spilled ? 1 : 0;
      matches += match ? 1 : 0;
      if ((id & (stride - 1)) == 0
          || (int) id == request.pinned()
          || (match && !request.search().isEmpty() && extraMatches++ < MAX_EXTRA_MATCHES)) {
        packed
            .putLong(id)
            .putFloat(numberOf(plan.x(), chunk, slot))
            .putFloat(numberOf(plan.y(), chunk, slot))
            .putFloat(numberOf(plan.found(), chunk, slot))
            .put((byte) ((spilled ? Dots.SPILLED : 0) | (match ? Dots.MATCH : 0)));
      }
    }
    int[] values = chunk.segment.values;
    Integer[] boxed = new Integer[values.length];
    Arrays.setAll(boxed, i -> values[i]);
    chunks.add(
        new Dots.Chunk(
            plan.id(),
            chunk.index,
            chunk.number,
            chunk.count,
            chunk.archetype.capacity,
            spills,
            List.of(boxed),
            (packed.position() - first) / Dots.DOT_BYTES));
  }

  private static float numberOf(@Nullable Cell cell, Chunk chunk, int slot) {
    return cell == null ? Float.NaN : (float) cell.read(chunk, slot);
  }

  private static boolean hasSpilled(Chunk chunk, int slot) {
    for (int column : chunk.archetype.owningColumns) {
      if (chunk.archetype.types[column].kind == ComponentKind.BUFFER
          && chunk.buffer(column, slot).spilled()) {
        return true;
      }
    }
    return false;
  }

  private Plan planFor(Archetype archetype) {
    Test search = (_, _) -> true;
    for (SearchTerm term : request.search()) {
      Test before = search;
      Test next = testFor(archetype, term);
      search = (chunk, slot) -> before.passes(chunk, slot) && next.passes(chunk, slot);
    }
    return new Plan(
        WorldAccess.idOf(archetype),
        cellOf(archetype, request.x()),
        cellOf(archetype, request.y()),
        cellOf(archetype, compared),
        search);
  }

  private static Test testFor(Archetype archetype, SearchTerm term) {
    return switch (term) {
      case SearchTerm.Has(String type) -> {
        int column = columnOf(archetype, type);
        yield (chunk, slot) -> column != Archetype.ABSENT && chunk.isEnabled(column, slot);
      }
      case SearchTerm.Compares(FieldName field, SearchTerm.Comparison how, double number) -> {
        Cell cell = cellOf(archetype, Optional.of(field));
        // A float that reads as 0.1 is not the double 0.1.
        double wanted =
            cell != null && cell.field().type() == FieldType.FLOAT ? (float) number : number;
        yield (chunk, slot) -> cell != null && how.holds(cell.read(chunk, slot), wanted);
      }
    };
  }

  private static @Nullable Cell cellOf(Archetype archetype, Optional<FieldName> name) {
    int column = name.isEmpty() ? Archetype.ABSENT : columnOf(archetype, name.get().type());
    if (column != Archetype.ABSENT && archetype.types[column].kind == ComponentKind.DATA) {
      for (Struct.Field field : FieldValues.fieldsOf(archetype.types[column])) {
        if (field.name().equals(name.orElseThrow().field()) && FieldValues.isNumber(field)) {
          return new Cell(column, field);
        }
      }
    }
    return null;
  }

  private static int columnOf(Archetype archetype, String type) {
    for (int column = 0; column < archetype.types.length; column++) {
      if (archetype.types[column].name.equals(type)) {
        return column;
      }
    }
    return Archetype.ABSENT;
  }
}
