package dev.chunkscope.internal.access;

import dev.chunkscope.component.Entity;
import dev.chunkscope.iteration.Update;
import dev.chunkscope.iteration.Visit;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;

/**
 * Copied for each lambda. The branches on constants fold away, and leave one plain loop.
 *
 * <p>The loop's body must stay inside it. As a method of its own it would be compiled first, come
 * out too big to inline, and check the chunk's bounds and lifetime for every field.
 */
@SuppressWarnings("unchecked") // The query checked the lambda's types; here they are all Object.
final class RowLoopTemplate extends RowLoop {
  private static final Shape SHAPE = Templates.constants(MethodHandles.lookup(), Shape.class);
  private static final boolean UPDATES = SHAPE.updates();
  private static final int COUNT = SHAPE.records().size();
  private static final Class<?> TYPE_A = SHAPE.type(0);
  private static final Accessor A = Accessor.of(TYPE_A);
  private static final Class<?> TYPE_B = SHAPE.type(1);
  private static final Accessor B = Accessor.of(TYPE_B);
  private static final Class<?> TYPE_C = SHAPE.type(2);
  private static final Accessor C = Accessor.of(TYPE_C);
  private static final Class<?> TYPE_D = SHAPE.type(3);
  private static final Accessor D = Accessor.of(TYPE_D);
  private static final Class<?> TYPE_E = SHAPE.type(4);
  private static final Accessor E = Accessor.of(TYPE_E);

  @Override
  RowLoop another() {
    return new RowLoopTemplate();
  }

  @Override
  public void run(Object lambda, MemorySegment chunk, int count, long low, long high) {
    MemorySegment in = Bytes.offHeap(chunk);
    boolean skips = Long.bitCount(low) + Long.bitCount(high) < count;
    long lowLeft = low;
    long highLeft = high;
    long fromA = Bytes.inChunk(startA);
    long fromB = Bytes.inChunk(startB);
    long fromC = Bytes.inChunk(startC);
    long fromD = Bytes.inChunk(startD);
    long fromE = Bytes.inChunk(startE);
    memory = chunk;
    written = UPDATES ? 1 : 0;
    try {
      for (int i = 0; i < count; i++) {
        if (skips) {
          if (lowLeft != 0) {
            i = Long.numberOfTrailingZeros(lowLeft);
            lowLeft &= lowLeft - 1;
          } else if (highLeft != 0) {
            i = Long.SIZE + Long.numberOfTrailingZeros(highLeft);
            highLeft &= highLeft - 1;
          } else {
            break;
          }
        }
        long at = i;
        Object a = A.read(in, fromA + at * A.size());
        Object b = COUNT < 2 ? a : B.read(in, fromB + at * B.size());
        Object c = COUNT < 3 ? a : C.read(in, fromC + at * C.size());
        Object d = COUNT < 4 ? a : D.read(in, fromD + at * D.size());
        Object e = COUNT < 5 ? a : E.read(in, fromE + at * E.size());
        if (UPDATES) {
          Object result =
              switch (COUNT) {
                case 1 -> ((Update.Of1<Object>) lambda).apply(a);
                case 2 -> ((Update.Of2<Object, Object>) lambda).apply(a, b);
                case 3 -> ((Update.Of3<Object, Object, Object>) lambda).apply(a, b, c);
                case 4 -> ((Update.Of4<Object, Object, Object, Object>) lambda).apply(a, b, c, d);
                default ->
                    ((Update.Of5<Object, Object, Object, Object, Object>) lambda)
                        .apply(a, b, c, d, e);
              };
          A.write(in, fromA + at * A.size(), result);
        } else {
          slot = i;
          if (looksUp.raised) {
            id = idIn(in, at);
          }
          switch (COUNT) {
            case 1 -> ((Visit.Of1<Object>) lambda).visit(this, a);
            case 2 -> ((Visit.Of2<Object, Object>) lambda).visit(this, a, b);
            case 3 -> ((Visit.Of3<Object, Object, Object>) lambda).visit(this, a, b, c);
            case 4 -> ((Visit.Of4<Object, Object, Object, Object>) lambda).visit(this, a, b, c, d);
            default ->
                ((Visit.Of5<Object, Object, Object, Object, Object>) lambda)
                    .visit(this, a, b, c, d, e);
          }
        }
      }
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
  }

  @Override
  public Entity entity() {
    return Bytes.entityOf(id != 0 ? id : idIn(chunk(), slot));
  }

  @Override
  public void set(Record component) {
    Class<?> type = component.getClass();
    if (type == TYPE_A) {
      write(A, startA, component);
      written |= 1;
    } else if (type == TYPE_B) {
      write(B, startB, component);
      written |= 1 << 1;
    } else if (type == TYPE_C) {
      write(C, startC, component);
      written |= 1 << 2;
    } else if (type == TYPE_D) {
      write(D, startD, component);
      written |= 1 << 3;
    } else if (type == TYPE_E) {
      write(E, startE, component);
      written |= 1 << 4;
    } else {
      set((Object) component);
    }
  }

  private void write(Accessor accessor, long start, Record component) {
    if (looksUp.raised) {
      Calls.store(this, start, accessor.size(), stage.write(accessor, component));
    } else {
      accessor.write(chunk(), Bytes.inChunk(start) + (long) slot * accessor.size(), component);
    }
  }
}
