package dev.chunkscope.iteration;

import dev.chunkscope.component.Entity;
import java.util.Optional;

/**
 * The entity that a query is visiting, with all of its components, whether the query names them or
 * not. It is valid only during the visit.
 */
public interface Row {
  /** Its handle. */
  Entity entity();

  /**
   * Writes a record that the entity has. One that the visit was given is fastest. A shared value
   * would move the entity, so it goes through a command buffer instead.
   */
  void set(Record component);

  /** As {@link #set(Record)}, for a component object. */
  default void set(Object component) {
    throw notFromAQuery();
  }

  /** Whether the entity has a component, switched on or not. */
  default boolean has(Class<?> type) {
    throw notFromAQuery();
  }

  /** Whether the entity has a component, and it is switched on. */
  default boolean hasEnabled(Class<?> type) {
    throw notFromAQuery();
  }

  /** The entity's data, shared value or component object, or the chunk component of its chunk. */
  default <T> T get(Class<T> type) {
    throw notFromAQuery();
  }

  /** As {@link #get}, but empty if the entity lacks the component or it is switched off. */
  default <T> Optional<T> find(Class<T> type) {
    return hasEnabled(type) ? Optional.of(get(type)) : Optional.empty();
  }

  /** One of the entity's buffers. */
  default <T extends Record> BufferView<T> buffer(Class<T> element) {
    throw notFromAQuery();
  }

  /** Switches an enableable component of the entity on or off. */
  default void setEnabled(Class<?> type, boolean enabled) {
    throw notFromAQuery();
  }

  private static UnsupportedOperationException notFromAQuery() {
    return new UnsupportedOperationException("Only a row that a query gave can do this.");
  }
}
