package dev.chunkscope.internal.access;

import dev.chunkscope.iteration.BufferView;
import dev.chunkscope.iteration.Row;
import dev.chunkscope.iteration.Update;
import dev.chunkscope.iteration.Visit;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Runs one lambda over the entities of a chunk. Each lambda has its own subclass. */
public abstract class RowLoop implements Row {
  /**
   * The constants of one loop.
   *
   * @param updates whether the lambda is an {@link Update}, and not a {@link Visit}
   */
  record Shape(boolean updates, List<Class<?>> records) {
    /** The type of a parameter; beyond the last, that of the last. */
    Class<?> type(int parameter) {
      return records.get(Math.min(parameter, records.size() - 1));
    }
  }

  private static final ClassValue<Map<Shape, RowLoop>> PROTOTYPES =
      new ClassValue<>() {
        @Override
        protected Map<Shape, RowLoop> computeValue(Class<?> lambda) {
          return new ConcurrentHashMap<>();
        }
      };

  @Nullable MemorySegment memory;
  long startA;
  long startB;
  long startC;
  long startD;
  long startE;
  int slot;
  int written;

  LookupFlag looksUp = new LookupFlag();

  /** If the lambda looks up, the id in the slot; 0, which no entity has, between visits. */
  long id;

  final Stage stage = new Stage();

  /** The row's work on its chunk, for a lambda that looks up. */
  static final class Calls extends OutOfLine {
    private Calls() {}

    static void store(RowLoop row, long start, int size, long first) {
      copy(row, start, size, first);
    }

    private static void copy(RowLoop row, long start, int size, long first) {
      row.stage.copyTo(row.chunk(), start + (long) row.slot * size, size, first);
    }
  }

  /** By slot, the row that reaches what the lambda was not given. */
  private @Nullable IntFunction<Row> rows;

  RowLoop() {}

  /** A new loop for the lambda, which takes these records. Other components are left to rows. */
  public static RowLoop of(
      Object lambda,
      boolean updates,
      List<Class<?>> records,
      IntFunction<Row> rows,
      LookupFlag looksUp) {
    RowLoop loop =
        PROTOTYPES
            .get(lambda.getClass())
            .computeIfAbsent(
                new Shape(updates, records),
                shape ->
                    (RowLoop)
                        Templates.instantiate(
                            Templates.copy(MethodHandles.lookup(), RowLoopTemplate.class, shape)))
            .another();
    loop.rows = rows;
    loop.looksUp = looksUp;
    return loop;
  }

  abstract RowLoop another();

  /** Says where a parameter's column starts in the chunks to come. */
  public final void startAt(int parameter, long offset) {
    switch (parameter) {
      case 0 -> startA = offset;
      case 1 -> startB = offset;
      case 2 -> startC = offset;
      case 3 -> startD = offset;
      default -> startE = offset;
    }
  }

  /** Visits those of a chunk's {@code count} slots whose bit is set: 0 to 63, and 64 to 127. */
  public abstract void run(Object lambda, MemorySegment chunk, int count, long low, long high);

  /** The first slot whose bit is set, from one on; 128 if there is none. */
  public static int nextMatch(int from, long low, long high) {
    long rest = from < Long.SIZE ? low & -1L << from : 0;
    return rest != 0
        ? Long.numberOfTrailingZeros(rest)
        : Long.SIZE + Long.numberOfTrailingZeros(from < Long.SIZE ? high : high & -1L << from);
  }

  /** Leaves the chunk, and returns a bit for each parameter that was written in it. */
  public final int leave() {
    int bits = written;
    written = 0;
    memory = null;
    id = 0;
    return bits;
  }

  static long idIn(MemorySegment chunk, long slot) {
    return Bytes.longAt(chunk, Bytes.ID_COLUMN + slot * Long.BYTES);
  }

  final MemorySegment chunk() {
    MemorySegment current = memory;
    if (current == null) {
      throw Window.stale("row");
    }
    return Bytes.offHeap(current);
  }

  /** The row for all that is not compiled into the loop. */
  final Row rest() {
    if (memory == null) {
      throw Window.stale("row");
    }
    return Objects.requireNonNull(rows).apply(slot);
  }

  @Override
  public final void set(Object component) {
    rest().set(component);
  }

  @Override
  public final boolean has(Class<?> type) {
    return rest().has(type);
  }

  @Override
  public final boolean hasEnabled(Class<?> type) {
    return rest().hasEnabled(type);
  }

  @Override
  public final <T> T get(Class<T> type) {
    return rest().get(type);
  }

  @Override
  public final <T extends Record> BufferView<T> buffer(Class<T> element) {
    return rest().buffer(element);
  }

  @Override
  public final void setEnabled(Class<?> type, boolean enabled) {
    rest().setEnabled(type, enabled);
  }
}
