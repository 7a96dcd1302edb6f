package dev.chunkscope.source.unity.types;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What Unity groups an archetype's columns by, besides their kind. Types with equal traits lie
 * together, in the order of their hashes.
 */
public enum Trait {
  CLEANUP,
  ENABLEABLE,
  HOLDS_ENTITY,
  EQUATABLE,
  REF_COUNTED,
  TEMPORARY_BAKING,
  BAKING,
  HOLDS_NATIVE_CONTAINER,
  HOLDS_POINTER;

  /** The traits that counted in each of the packages that wrote a format, the latest first. */
  public static List<Set<Trait>> countedIn(int format) {
    return switch (format) {
      case 73 -> List.of(upTo(HOLDS_ENTITY));
      case 75 -> List.of(upTo(BAKING));
      case 76 -> List.of(upTo(HOLDS_POINTER), upTo(HOLDS_NATIVE_CONTAINER));
      default -> List.of(upTo(HOLDS_POINTER));
    };
  }

  /** The constants are in the order in which Unity brought them in. */
  private static Set<Trait> upTo(Trait last) {
    return EnumSet.range(CLEANUP, last);
  }
}
