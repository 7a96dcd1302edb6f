package dev.chunkscope.iteration;

import dev.chunkscope.component.Entity;

/** The entity that a query is visiting. It is valid only during the visit. */
public interface Row {
  /** Its handle. */
  Entity entity();

  /** Writes one of the components that the visit was given. */
  void set(Record component);
}
