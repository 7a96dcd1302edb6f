package dev.chunkscope.ui.whatif;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Changes;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.input.InputException;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Difference;
import dev.chunkscope.ui.state.Survey;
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

  record Result(Prediction prediction, Difference difference) {
    /** What the figures include or leave out. */
    List<String> notes() {
      List<String> notes = new ArrayList<>(prediction.notes());
      long compaction = prediction.compactionBytes();
      if (compaction > 0 && !prediction.changes().equals(List.of(new Change.Compact()))) {
        notes.add("Of the saving, " + Units.bytes(compaction) + " is only compaction.");
      }
      return notes;
    }
  }

  static WhatIfViewModel of(Survey survey, WhatIf whatIf, List<Entry> entries) {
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
        problems.set(line, String.valueOf(unfinished.getMessage()));
      }
    }
    String problem = "";
    Optional<Result> result = Optional.empty();
    try {
      if (!changes.isEmpty() && problems.stream().allMatch(String::isEmpty)) {
        result = Optional.of(predict(survey, whatIf, changes));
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
                line -> new Hint(problems.get(line), Completion.of(entries.get(line), survey)))
            .toList();
    return new WhatIfViewModel(entries, hints, changes, problem, result);
  }

  boolean isWrong() {
    return !problem.isEmpty() || hints.stream().anyMatch(hint -> !hint.problem.isEmpty());
  }

  private static Result predict(Survey survey, WhatIf whatIf, List<Change> changes) {
    Prediction prediction = whatIf.predict(changes);
    Diff diff = Diff.of(survey.diagnosis(), Diagnosis.of(prediction.after()));
    return new Result(prediction, Difference.of(diff, survey.filter(), false));
  }
}
