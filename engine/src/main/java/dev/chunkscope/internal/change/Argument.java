package dev.chunkscope.internal.change;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.internal.access.Accessor;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.internal.store.Types;
import org.jspecify.annotations.Nullable;

/** One argument of a plan, with all that can be decided before its value is known. */
final class Argument {
  /** How a caller named a component. */
  enum Form {
    /** By its class or description alone. */
    BARE,
    INSTANCE,
    RUNTIME_VALUE
  }

  /** What tells one argument from another, whatever its value. */
  record Key(Object type, Form form, @Nullable Class<?> declaredBy) {
    static Key of(Object component) {
      Form form =
          Types.isBare(component)
              ? Form.BARE
              : component instanceof RuntimeValue ? Form.RUNTIME_VALUE : Form.INSTANCE;
      Object type = Types.keyOf(component);
      // The descriptions of two namesakes can be equal.
      return new Key(
          type, form, type instanceof ComponentType it ? it.declaredBy().orElse(null) : null);
    }
  }

  private final Object named;
  private final Form form;
  final StoredType type;
  final boolean bare;

  /** Whether the entity lacked it before. */
  final boolean fresh;

  /** Its column in the plan's target. */
  final int column;

  /** What turns its value into bytes; null unless it is a value of data or a chunk component. */
  final @Nullable Accessor writer;

  /** Where those bytes wait among the {@link Values}. */
  final int offset;

  Argument(Key key, StoredType type, @Nullable Archetype origin, Archetype target, int offset) {
    this.type = type;
    this.offset = offset;
    named = key.type();
    form = key.form();
    bare = form == Form.BARE;
    fresh = origin == null || origin.columnOf(type) == Archetype.ABSENT;
    column = target.columnOf(type);
    Accessor accessor = form == Form.INSTANCE ? type.accessor : type.runtimeAccessor;
    boolean hasBytes = type.kind == ComponentKind.DATA || type.kind == ComponentKind.CHUNK;
    writer = hasBytes && !bare ? accessor : null;
  }

  @SuppressWarnings("ReferenceEquality") // An equal description finds the plan the slower way.
  boolean fits(@Nullable Object component) {
    if (form == Form.INSTANCE) {
      return component != null && component.getClass() == named;
    }
    return bare
        ? component == named
        : component instanceof RuntimeValue value && value.type() == named;
  }

  /** Whether it decides which shared value the entity has. */
  boolean setsSharedValue() {
    return type.kind == ComponentKind.SHARED && (fresh || !bare);
  }

  /** Refuses what cannot be stored, of a component that has no {@link #writer}. */
  void check(Object component) {
    if (!bare) {
      Cells.check(type, component);
    } else if (fresh
        && !type.isPlain()
        // A managed type that was only described may go without an object, as in a sketch.
        && (type.kind == ComponentKind.SHARED || named instanceof Class)) {
      throw Cells.wrongKind(type, "It has no zero value, so pass an instance, not its type.");
    }
  }
}
