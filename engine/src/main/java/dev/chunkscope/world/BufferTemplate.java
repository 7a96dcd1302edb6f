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
final class BufferTemplate extends DynamicBuffer<Object> implements Iterator<Object> {
  private static final Accessor ELEMENT =
      Templates.constants(MethodHandles.lookup(), Accessor.class);

  private int next;

  BufferTemplate(BufferAccess access, long cell, Object source, long structure) {
    super(access, cell, source, structure);
  }

  private BufferTemplate(DynamicBuffer<Object> view) {
    super(view);
  }

  @Override
  public Object get(int index) {
    return load(index).read(ELEMENT);
  }

  @Override
  public void set(int index, Object value) {
    stage().write(ELEMENT, value);
    store(index);
  }

  @Override
  public DynamicBuffer<Object> add(Object value) {
    stage().write(ELEMENT, value);
    return append();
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
