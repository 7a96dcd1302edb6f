package dev.chunkscope.ui.whatif;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.ChangeKind;
import dev.chunkscope.analysis.whatif.ChangeText;
import java.util.ArrayList;
import java.util.List;

/**
 * One line of the list of changes.
 *
 * @param text as it stands in the line's field; once typed in, it need not be valid
 * @param given the changes that a button put on this line, until its text is edited
 */
record Entry(ChangeKind kind, String text, boolean applied, List<Change> given) {
  /** A line as it was typed. */
  Entry(ChangeKind kind, String text, boolean applied) {
    this(kind, text, applied, List.of());
  }

  /** Lines for these changes. Types that are made enableable together share one. */
  static List<Entry> of(List<Change> changes, ChangeText text) {
    List<Entry> entries = new ArrayList<>();
    for (Change change : changes) {
      List<Change> line = new ArrayList<>();
      if (change.kind() == ChangeKind.ENABLEABLE
          && !entries.isEmpty()
          && entries.getLast().kind == change.kind()) {
        line.addAll(entries.removeLast().given);
      }
      line.add(change);
      String values = String.join(", ", line.stream().map(text::readableValue).toList());
      entries.add(new Entry(change.kind(), values, true, List.copyOf(line)));
    }
    return entries;
  }

  /** This line, with what its controls show now. */
  Entry edited(String newText, boolean nowApplied) {
    return new Entry(kind, newText, nowApplied, newText.equals(text) ? given : List.of());
  }

  /** Whether it is switched on, and has been given a value if it needs one. */
  boolean counts() {
    return applied && (!kind.needsValue() || !text.isBlank());
  }
}
