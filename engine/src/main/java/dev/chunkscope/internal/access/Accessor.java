package dev.chunkscope.internal.access;

import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.component.Struct;
import java.lang.foreign.MemorySegment;
import java.util.function.LongUnaryOperator;

/** Reads and writes the values of one plain type at any place in memory. */
public abstract class Accessor {
  private static final ClassValue<Accessor> OF_RECORDS =
      new ClassValue<>() {
        @Override
        protected Accessor computeValue(Class<?> record) {
          Struct struct = ComponentType.of(record).struct().orElseThrow();
          return of(Part.of(record, struct), struct.size());
        }
      };

  private static final Scratch SCRATCH = new Scratch();

  protected Accessor() {}

  /** The accessor of a record of plain data. */
  public static Accessor of(Class<?> record) {
    return OF_RECORDS.get(record);
  }

  /** The accessor for {@link RuntimeValue}s of a plain type. */
  public static Accessor of(ComponentType type) {
    return new RuntimeAccessor(type);
  }

  static Accessor of(Part record, int size) {
    return AccessorCode.fits(record)
        ? AccessorCode.of(record, size, Nests.canJoin(record))
        : new WideAccessor(record, size);
  }

  public abstract int size();

  public abstract Object read(MemorySegment memory, long at);

  /** Writes all of the value or, if it throws, nothing. */
  public abstract void write(MemorySegment memory, long at, Object value);

  /** As {@link #write}, but a command buffer's placeholder may pass. */
  protected abstract void writeAnyEntity(MemorySegment memory, long at, Object value);

  /** The value whose {@linkplain Stage words} start at an index, but for the first. */
  public Object unpack(long first, long[] words, int from) {
    MemorySegment bytes = scratch();
    words[from] = first;
    Stage.store(words, from, bytes, 0, size());
    return read(bytes, 0);
  }

  /** The reverse of {@link #unpack}. It refuses what {@link #write} does. */
  public long pack(Object value, long[] words, int from) {
    MemorySegment bytes = scratch();
    write(bytes, 0, value);
    Stage.load(bytes, 0, size(), words, from);
    return words[from];
  }

  /** Throws what {@link #write} would, so that a caller can find out before it changes anything. */
  public final void check(Object value) {
    write(scratch(), 0, value);
  }

  /** The error for a field that is null. */
  protected static RuntimeException nullField(String name) {
    return new NullPointerException(
        name + " is null, which a chunk cannot hold. Give it a value, such as Entity.NONE.");
  }

  private MemorySegment scratch() {
    return SCRATCH.of(size());
  }

  /** A value with the longs at these offsets changed. */
  public final Object edit(Object value, int[] offsets, LongUnaryOperator change) {
    MemorySegment bytes = staged(value);
    boolean changed = false;
    for (int at : offsets) {
      long before = bytes.get(Bytes.LONG, at);
      long after = change.applyAsLong(before);
      bytes.set(Bytes.LONG, at, after);
      changed |= after != before;
    }
    return changed ? read(bytes, 0) : value;
  }

  /** The same bytes as a value of another accessor's class. */
  public final Object convert(Object value, Accessor to) {
    return to.read(staged(value), 0);
  }

  private MemorySegment staged(Object value) {
    MemorySegment bytes = scratch();
    writeAnyEntity(bytes, 0, value);
    return bytes;
  }
}
