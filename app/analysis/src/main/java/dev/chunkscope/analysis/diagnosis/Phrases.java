package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.text.Units;
import java.util.Collection;
import java.util.List;

/** Phrases that several rules use. */
final class Phrases {
  private static final int MAX_LISTED = 8;

  private Phrases() {}

  /** "A", "A and B", "A, B and C"; a long list ends with how many more there are. */
  static String list(List<String> items) {
    if (items.size() < 2) {
      return String.join("", items);
    }
    boolean cut = items.size() > MAX_LISTED;
    int head = cut ? MAX_LISTED - 2 : items.size() - 1;
    String last = cut ? Units.count(items.size() - head) + " more" : items.getLast();
    return String.join(", ", items.subList(0, head)) + " and " + last;
  }

  /** The word that agrees with one item, or with several. */
  static String agreeing(Collection<?> items, String one, String several) {
    return items.size() == 1 ? one : several;
  }

  static String saving(long savedBytes) {
    if (savedBytes == 0) {
      return "takes the same memory";
    }
    return (savedBytes < 0 ? "costs " : "saves ") + Units.bytes(Math.abs(savedBytes));
  }

  /** Systems as the subject of a sentence, with its verb: "Ignite and Douse move". */
  static String doing(List<String> systems, String verb) {
    return systems.isEmpty()
        ? "The game " + verb + "s"
        : list(systems) + " " + agreeing(systems, verb + "s", verb);
  }
}
