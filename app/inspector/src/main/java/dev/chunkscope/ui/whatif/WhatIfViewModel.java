package dev.chunkscope.ui.whatif;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.ChangeKind;
import dev.chunkscope.analysis.whatif.Changes;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.input.InputException;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Difference;
import dev.chunkscope.ui.state.AnalysedCensus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a list of lines predicts for a world.
 *
 * @param hints what to show under each line
 * @param problem why there is no prediction, where no single line is at fault
 * @param result empty while there are no changes, or one is wrong
 */
record WhatIfViewModel(
    List<Entry> entries,
    List<Hint> hints,
    List<Change> changes,
    String problem,
    Optional<Result> result) {
  /** What is wrong with a line, if anything, and the names that it could go on with. */
  record Hint(String problem, List<Completion> completions) {}

  /** A prediction, with sentences on what its figures include or leave out. */
  record Result(Prediction prediction, Difference difference, List<String> notes) {}

  static WhatIfViewModel of(AnalysedCensus analysed, WhatIf whatIf, List<Entry> entries) {
    List<String> problems = new ArrayList<>(Collections.nCopies(entries.size(), ""));
    Map<Change, Integer> lines = new HashMap<>();
    List<Change> changes = new ArrayList<>();
    for (int line = 0; line < entries.size(); line++) {
      Entry entry = entries.get(line);
      try {
        for (Change change :
            entry.counts() ? Changes.parse(entry.kind(), entry.text()) : List.<Change>of()) {
          changes.add(change);
          lines.put(change, line);
        }
      } catch (InputException unfinished) {
        problems.set(line, withoutOption(String.valueOf(unfinished.getMessage()), entry.kind()));
      }
    }
    String problem = "";
    Optional<Result> result = Optional.empty();
    try {
      if (!changes.isEmpty() && problems.stream().allMatch(String::isEmpty)) {
        result = Optional.of(predict(analysed, whatIf, changes));
      }
    } catch (InputException refused) {
      problem = String.valueOf(refused.getMessage());
      for (Change change : changes) {
        String start = Changes.commandLine(List.of(change)) + ": ";
        if (problem.startsWith(start)) {
          problems.set(lines.getOrDefault(change, 0), problem.substring(start.length()));
          problem = "";
        }
      }
    }
    List<Hint> hints =
        IntStream.range(0, entries.size())
            .mapToObj(
                line -> new Hint(problems.get(line), Completion.of(entries.get(line), analysed)))
            .toList();
    return new WhatIfViewModel(entries, hints, changes, problem, result);
  }

  boolean isWrong() {
    return !problem.isEmpty() || hints.stream().anyMatch(hint -> !hint.problem.isEmpty());
  }

  private static Result predict(AnalysedCensus analysed, WhatIf whatIf, List<Change> changes) {
    Prediction prediction = whatIf.predict(changes);
    Diff diff = Diff.of(analysed.diagnosis(), Diagnosis.of(prediction.after()));
    return new Result(
        prediction, Difference.of(diff, analysed.filter(), false), notes(whatIf, prediction));
  }

  private static List<String> notes(WhatIf whatIf, Prediction prediction) {
    List<String> notes = new ArrayList<>();
    List<Change> changes = prediction.changes();
    List<Change> additions =
        changes.stream()
            .filter(it -> it instanceof Change.Spawn || it instanceof Change.Create)
            .toList();
    if (!additions.isEmpty() && additions.size() < changes.size()) {
      // The new entities dwarf the fix, so it is priced apart.
      try {
        long saved = prediction.savesBytes() - whatIf.predict(additions).savesBytes();
        notes.add(
            "With the new entities in place, the other changes %s %s."
                .formatted(saved < 0 ? "cost" : "save", Units.bytes(Math.abs(saved))));
      } catch (InputException _) {
        notes.add("The new entities cannot be predicted without the other changes.");
      }
    }
    notes.addAll(prediction.notes());
    long compaction = prediction.compactionBytes();
    if (compaction > 0 && !changes.equals(List.of(new Change.Compact()))) {
      notes.add("Of the saving, " + Units.bytes(compaction) + " is only compaction.");
    }
    return notes;
  }

  /** A line names its own change, so its message need not name the option. */
  private static String withoutOption(String message, ChangeKind kind) {
    return message.replace(kind.option() + " needs", "this needs").replace(kind.option() + " ", "");
  }
}
