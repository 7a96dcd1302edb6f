package dev.chunkscope.world;

import dev.chunkscope.internal.access.Accessor;
import dev.chunkscope.internal.access.Templates;
import java.lang.invoke.MethodHandles;
import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * Copied for each element type, so that the class of a view tells the JIT compiler its accessor. It
 * is its own iterator for the same reason.
 */
@SuppressWarnings("IterableAndIterator") // Each iterator is a new object, and has no other use.
final class BufferTemplate extends DynamicBuffer<Object> implements Iterator<Object>, BufferViews {
  private static final Accessor ELEMENT =
      Templates.constants(MethodHandles.lookup(), Accessor.class);

  private int next;

  /** The one that only opens others. */
  @SuppressWarnings("NullAway") // It is never used as a view.
  BufferTemplate() {
    this(null, 0, null, 0);
  }

  private BufferTemplate(BufferAccess access, long cell, Object source, long structure) {
    super(access, cell, source, structure);
  }

  private BufferTemplate(DynamicBuffer<Object> view) {
    super(view);
  }

  @Override
  public DynamicBuffer<Object> open(BufferAccess access, long cell, Object source, long structure) {
    return new BufferTemplate(access, cell, source, structure);
  }

  @Override
  public Object get(int index) {
    return get(ELEMENT, index);
  }

  @Override
  public void set(int index, Object value) {
    set(ELEMENT, index, value);
  }

  @Override
  public DynamicBuffer<Object> add(Object value) {
    return add(ELEMENT, value);
  }

  @Override
  public Iterator<Object> iterator() {
    return new BufferTemplate(this);
  }

  @Override
  public boolean hasNext() {
    return next < size();
  }

  @Override
  public Object next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return get(next++);
  }
}
