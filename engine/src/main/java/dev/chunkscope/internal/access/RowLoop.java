package dev.chunkscope.internal.access;

import dev.chunkscope.iteration.BufferView;
import dev.chunkscope.iteration.Row;
import dev.chunkscope.iteration.Update;
import dev.chunkscope.iteration.Visit;
import java.lang.foreign.MemorySegment;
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
    /** The handles for a parameter; beyond the last, those of the last, which are never called. */
    RecordHandles handles(int parameter) {
      return RecordHandles.of(records.get(Math.min(parameter, records.size() - 1)));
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

  /**
   * Whether the row does its work {@linkplain OutOfLine out of line}. That is slower, but keeps a
   * lambda that also makes look-ups small enough to be compiled into the loop.
   */
  boolean small;

  /** While it is small, the id in the slot; 0, which no entity has, between visits. */
  long id;

  Stage stage = Stage.current();
  final Copies copies = new Copies();

  /** The row's writes to its chunk, for a lambda that is kept small. */
  final class Copies extends OutOfLine {
    void store(long start, int size) {
      copy(start, size);
    }

    private void copy(long start, int size) {
      stage.copyTo(chunk(), start + (long) slot * size, size);
    }
  }

  /** By slot, the row that reaches what the lambda was not given. */
  private @Nullable IntFunction<Row> rows;

  RowLoop() {}

  /** A new loop for the lambda, which takes these records. Other components are left to rows. */
  public static RowLoop of(
      Object lambda, boolean updates, List<Class<?>> records, IntFunction<Row> rows) {
    RowLoop loop =
        PROTOTYPES
            .get(lambda.getClass())
            .computeIfAbsent(
                new Shape(updates, records),
                shape -> Templates.instantiate(RowLoopTemplate.class, RowLoop.class, shape))
            .another();
    loop.rows = rows;
    return loop;
  }

  abstract RowLoop another();

  /** Says on which thread's stage the chunks to come are visited. */
  public final void restage(Stage current) {
    stage = current;
  }

  /** Says that the lambda does more than arithmetic. */
  public final void keepLambdaSmall() {
    small = true;
  }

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

  final long idInChunk() {
    return chunk().get(Bytes.LONG, Bytes.ID_COLUMN + (long) slot * Long.BYTES);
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
