package dev.chunkscope.internal.access;

import dev.chunkscope.iteration.Update;
import dev.chunkscope.iteration.Visit;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;

/** Copied for each lambda. The branches on constants fold away, and leave one plain loop. */
@SuppressWarnings({
  "unchecked", // The query checked the lambda's types; here they are all Object.
  "IfChainToSwitch" // A switch would make the methods too long for the JIT compiler to inline.
})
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
  public void runAll(Object lambda, MemorySegment chunk, int count) {
    MemorySegment in = enter(chunk);
    try {
      for (int at = 0; at < count; at++) {
        if (UPDATES) {
          update(lambda, in, at);
        } else {
          visit(lambda, in, at);
        }
      }
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
  }

  @Override
  public void runSome(Object lambda, MemorySegment chunk, int first, long bits) {
    MemorySegment in = enter(chunk);
    try {
      for (long left = bits; left != 0; left &= left - 1) {
        int at = first + Long.numberOfTrailingZeros(left);
        if (UPDATES) {
          update(lambda, in, at);
        } else {
          visit(lambda, in, at);
        }
      }
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
  }

  private MemorySegment enter(MemorySegment chunk) {
    if (UPDATES) {
      written = 1;
    } else {
      memory = chunk;
    }
    return Bytes.offHeap(chunk);
  }

  private void update(Object lambda, MemorySegment in, int at) throws Throwable {
    long place = startA + (long) at * A.size();
    Object a = A.read().invokeExact(in, place);
    Object result;
    if (COUNT == 1) {
      result = ((Update.Of1<Object>) lambda).apply(a);
    } else if (COUNT == 2) {
      result = ((Update.Of2<Object, Object>) lambda).apply(a, b(in, at));
    } else if (COUNT == 3) {
      result = ((Update.Of3<Object, Object, Object>) lambda).apply(a, b(in, at), c(in, at));
    } else if (COUNT == 4) {
      result =
          ((Update.Of4<Object, Object, Object, Object>) lambda)
              .apply(a, b(in, at), c(in, at), d(in, at));
    } else {
      result =
          ((Update.Of5<Object, Object, Object, Object, Object>) lambda)
              .apply(a, b(in, at), c(in, at), d(in, at), e(in, at));
    }
    A.write().invokeExact(in, place, result);
  }

  private void visit(Object lambda, MemorySegment in, int at) throws Throwable {
    slot = at;
    Object a = A.read().invokeExact(in, startA + (long) at * A.size());
    if (COUNT == 1) {
      ((Visit.Of1<Object>) lambda).visit(this, a);
    } else if (COUNT == 2) {
      ((Visit.Of2<Object, Object>) lambda).visit(this, a, b(in, at));
    } else if (COUNT == 3) {
      ((Visit.Of3<Object, Object, Object>) lambda).visit(this, a, b(in, at), c(in, at));
    } else if (COUNT == 4) {
      ((Visit.Of4<Object, Object, Object, Object>) lambda)
          .visit(this, a, b(in, at), c(in, at), d(in, at));
    } else {
      ((Visit.Of5<Object, Object, Object, Object, Object>) lambda)
          .visit(this, a, b(in, at), c(in, at), d(in, at), e(in, at));
    }
  }

  private Object b(MemorySegment in, int at) throws Throwable {
    return B.read().invokeExact(in, startB + (long) at * B.size());
  }

  private Object c(MemorySegment in, int at) throws Throwable {
    return C.read().invokeExact(in, startC + (long) at * C.size());
  }

  private Object d(MemorySegment in, int at) throws Throwable {
    return D.read().invokeExact(in, startD + (long) at * D.size());
  }

  private Object e(MemorySegment in, int at) throws Throwable {
    return E.read().invokeExact(in, startE + (long) at * E.size());
  }

  @Override
  public void set(Record component) {
    MemorySegment in = chunk();
    Class<?> type = component.getClass();
    Object value = component;
    long at = slot;
    try {
      if (type == A.type()) {
        A.write().invokeExact(in, startA + at * A.size(), value);
        written |= 1;
      } else if (type == B.type()) {
        B.write().invokeExact(in, startB + at * B.size(), value);
        written |= 1 << 1;
      } else if (type == C.type()) {
        C.write().invokeExact(in, startC + at * C.size(), value);
        written |= 1 << 2;
      } else if (type == D.type()) {
        D.write().invokeExact(in, startD + at * D.size(), value);
        written |= 1 << 3;
      } else if (type == E.type()) {
        E.write().invokeExact(in, startE + at * E.size(), value);
        written |= 1 << 4;
      } else {
        throw notVisited(type);
      }
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
  }
}
