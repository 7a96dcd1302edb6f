package dev.chunkscope.analysis.diagnosis;

import java.util.Locale;

/** The kinds of fix, under the names that JSON uses. */
public enum Remedy {
  UNSHARE,
  FEWER_VALUES,
  CHUNK_COMPONENT,
  ENABLEABLE,
  ONE_VALUE,
  MERGE_TYPES,
  RELEASE,
  COMPACT,
  ADD_AT_SPAWN,
  BY_ENTITY,
  INLINE,
  TRIM,
  REMOVE,
  SPLIT,
  BLOB,
  CLOSE,
  DESTROY,
  UNLOAD,
  IMMUTABLE;

  /** The remedy's name, such as {@code fewer-values}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
