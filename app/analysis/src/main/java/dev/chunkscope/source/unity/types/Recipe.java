package dev.chunkscope.source.unity.types;

/**
 * The ways in which Unity has hashed types. A file does not say which it used, nor does its format
 * follow them, so all are tried.
 */
enum Recipe {
  /** Until 1.1.0-exp.1: the names of all fields' types, at every depth. */
  DEEP,
  /** 1.1.0-pre.3 to 1.3.8: with assembly names and field numbers, and not into classes. */
  NUMBERED,
  /** 1.3.9 and 1.3.10: as {@link #DEEP}, without the assembly of a field that is a Unity object. */
  DEEP_AGAIN,
  /** From 1.3.14: the names of the types of its own fields only. */
  SHALLOW
}
