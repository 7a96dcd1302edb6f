package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.Totals;
import dev.chunkscope.text.Units;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.ToLongFunction;

/** Phrases that several rules use. */
final class Wording {
  private static final int MOST_LISTED = 8;

  private Wording() {}

  /** "A", "A and B", "A, B and C"; a long list ends with how many more there are. */
  static String list(List<String> items) {
    if (items.size() < 2) {
      return String.join("", items);
    }
    boolean cut = items.size() > MOST_LISTED;
    int head = cut ? MOST_LISTED - 1 : items.size() - 1;
    String last = cut ? Units.count(items.size() - head) + " more" : items.getLast();
    return String.join(", ", items.subList(0, head)) + " and " + last;
  }

  /** The word that agrees with one item, or with several. */
  static String agreeing(Collection<?> items, String one, String several) {
    return items.size() == 1 ? one : several;
  }

  static String gain(long savedBytes) {
    return (savedBytes < 0 ? "costs " : "saves ") + Units.bytes(Math.abs(savedBytes));
  }

  /** What a fix leaves of a figure; if it reaches past the archetypes concerned, the difference. */
  static String outcome(Prediction fixed, Totals concerned, ToLongFunction<Totals> figure) {
    long before = figure.applyAsLong(fixed.touchedBefore());
    long after = figure.applyAsLong(fixed.touchedAfter());
    return before == figure.applyAsLong(concerned)
        ? Units.count(after)
        : Units.count(Math.abs(before - after)) + (after > before ? " more" : " fewer");
  }

  static String percent(long part, long whole) {
    double percent = whole == 0 ? 0 : 100.0 * part / whole;
    return String.format(Locale.ROOT, percent > 0 && percent < 1 ? "%.1f%%" : "%.0f%%", percent);
  }

  /** The share of slots that hold an entity. */
  static String fill(Totals totals) {
    OptionalLong free = totals.unusedSlots();
    return free.isEmpty()
        ? "unknown"
        : percent(totals.entities(), totals.entities() + free.getAsLong());
  }
}
