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
  private static final RecordHandles A = SHAPE.handles(0);
  private static final RecordHandles B = SHAPE.handles(1);
  private static final RecordHandles C = SHAPE.handles(2);
  private static final RecordHandles D = SHAPE.handles(3);
  private static final RecordHandles E = SHAPE.handles(4);

  @Override
  RowLoop another() {
    return new RowLoopTemplate();
  }

  @Override
  public void run(Object lambda, MemorySegment chunk, int count, long low, long high) {
    MemorySegment in = Bytes.offHeap(chunk);
    boolean skips = Long.bitCount(low) + Long.bitCount(high) < count;
    long fromA = Bytes.inChunk(startA);
    long fromB = Bytes.inChunk(startB);
    long fromC = Bytes.inChunk(startC);
    long fromD = Bytes.inChunk(startD);
    long fromE = Bytes.inChunk(startE);
    memory = chunk;
    written = UPDATES ? 1 : 0;
    try {
      for (int i = 0; i < count; i++) {
        if (skips && (i = nextMatch(i, low, high)) >= count) {
          break;
        }
        long at = i;
        Object a = A.read().invokeExact(in, fromA + at * A.size());
        Object b = COUNT < 2 ? a : B.read().invokeExact(in, fromB + at * B.size());
        Object c = COUNT < 3 ? a : C.read().invokeExact(in, fromC + at * C.size());
        Object d = COUNT < 4 ? a : D.read().invokeExact(in, fromD + at * D.size());
        Object e = COUNT < 5 ? a : E.read().invokeExact(in, fromE + at * E.size());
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
          A.write().invokeExact(in, fromA + at * A.size(), result);
        } else {
          slot = i;
          if (small) {
            id = in.get(Bytes.LONG, Bytes.ID_COLUMN + at * Long.BYTES);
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
    return Bytes.entityOf(id != 0 ? id : idInChunk());
  }

  @Override
  public void set(Record component) {
    Class<?> type = component.getClass();
    Object value = component;
    int parameter = parameterOf(type);
    if (parameter < 0) {
      set(value);
      return;
    }
    RecordHandles record = handlesOf(parameter);
    long start = startOf(parameter);
    int size = record.size();
    try {
      if (small) {
        record.write().invokeExact(stage.memory(size), stage.offset(size), value);
        copies.store(start, size);
      } else {
        record.write().invokeExact(chunk(), Bytes.inChunk(start) + (long) slot * size, value);
      }
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
    written |= 1 << parameter;
  }

  private static int parameterOf(Class<?> type) {
    return type == A.type()
        ? 0
        : type == B.type()
            ? 1
            : type == C.type() ? 2 : type == D.type() ? 3 : type == E.type() ? 4 : -1;
  }

  private static RecordHandles handlesOf(int parameter) {
    return switch (parameter) {
      case 0 -> A;
      case 1 -> B;
      case 2 -> C;
      case 3 -> D;
      default -> E;
    };
  }

  private long startOf(int parameter) {
    return switch (parameter) {
      case 0 -> startA;
      case 1 -> startB;
      case 2 -> startC;
      case 3 -> startD;
      default -> startE;
    };
  }
}
