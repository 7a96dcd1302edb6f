package dev.chunkscope.ui.whatif;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.ChangeKind;
import java.util.ArrayList;
import java.util.List;

/** One line of the list of changes, as typed. It need not be valid. */
record Entry(ChangeKind kind, String text, boolean applied) {
  /** Lines for these changes. Types that are made enableable together share one. */
  static List<Entry> of(List<Change> changes) {
    List<Entry> entries = new ArrayList<>();
    for (Change change : changes) {
      boolean joins =
          change.kind() == ChangeKind.ENABLEABLE
              && !entries.isEmpty()
              && entries.getLast().kind == change.kind();
      String earlier = joins ? entries.removeLast().text + ", " : "";
      entries.add(new Entry(change.kind(), earlier + change.value(), true));
    }
    return entries;
  }

  /** Whether it is switched on, and has been given a value if it takes one. */
  boolean counts() {
    return applied && (kind.example().isEmpty() || !text.isBlank());
  }
}
