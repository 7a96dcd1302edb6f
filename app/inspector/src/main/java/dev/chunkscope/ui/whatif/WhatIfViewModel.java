package dev.chunkscope.ui.whatif;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.filter.Filter;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.ChangeParser;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.Refusal;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.input.InputException;
import dev.chunkscope.ui.controls.Difference;
import dev.chunkscope.ui.state.AnalysedCensus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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
    List<Entry> entries, List<Hint> hints, String problem, Optional<Result> result) {
  /** What is wrong with a line, if anything, and the names that it could go on with. */
  record Hint(String problem, List<Completion> completions) {}

  /** A prediction, with sentences on what its figures include or leave out. */
  record Result(
      Prediction prediction, Difference difference, List<String> notes, String commandLine) {
    Result(Prediction prediction, Difference difference, List<String> notes) {
      this(prediction, difference, notes, prediction.text().commandLine(prediction.changes()));
    }
  }

  static WhatIfViewModel of(AnalysedCensus analysed, WhatIf whatIf, List<Entry> entries) {
    List<String> problems = new ArrayList<>(Collections.nCopies(entries.size(), ""));
    Map<Change, Integer> lines = new HashMap<>();
    List<Change> changes = new ArrayList<>();
    ChangeParser parser = new ChangeParser(analysed.census());
    for (int line : inOrderOfKind(entries)) {
      try {
        for (Change change : changesOf(entries.get(line), parser)) {
          changes.add(change);
          lines.put(change, line);
        }
      } catch (InputException unfinished) {
        problems.set(line, String.valueOf(unfinished.getMessage()));
      }
    }
    String problem = "";
    Optional<Result> result = Optional.empty();
    if (!changes.isEmpty() && problems.stream().allMatch(String::isEmpty)) {
      switch (whatIf.predict(changes)) {
        case Prediction prediction -> result = Optional.of(resultOf(analysed, prediction));
        case Refusal(Optional<Change> change, Refusal.Reason reason) when change.isPresent() ->
            problems.set(lines.getOrDefault(change.get(), 0), reason.message());
        case Refusal refusal -> problem = refusal.reason().message();
      }
    }
    List<Hint> hints =
        IntStream.range(0, entries.size())
            .mapToObj(
                line -> new Hint(problems.get(line), Completion.of(entries.get(line), analysed)))
            .toList();
    return new WhatIfViewModel(entries, hints, problem, result);
  }

  boolean isWrong() {
    return !problem.isEmpty() || hints.stream().anyMatch(hint -> !hint.problem.isEmpty());
  }

  /** The numbers of the lines, so that a type is created before another line names it. */
  private static List<Integer> inOrderOfKind(List<Entry> entries) {
    return IntStream.range(0, entries.size())
        .boxed()
        .sorted(Comparator.comparing(line -> entries.get(line).kind()))
        .toList();
  }

  private static List<Change> changesOf(Entry entry, ChangeParser parser) {
    if (!entry.counts()) {
      return List.of();
    }
    if (entry.given().isEmpty()) {
      return parser.parse(entry.kind(), entry.text());
    }
    entry.given().forEach(parser::learnTypesOf);
    return entry.given();
  }

  /** A change holds for the whole world, so the window's filter does not narrow its price. */
  private static Result resultOf(AnalysedCensus analysed, Prediction prediction) {
    List<String> notes = new ArrayList<>(prediction.warnings());
    Optional<Prediction> additions = prediction.additionsAlone();
    if (additions.isPresent()) {
      notes.add("Both sides have the new entities: Now is the world without the other changes.");
    } else {
      prediction.holesInPassing().ifPresent(notes::add);
    }
    notes.addAll(prediction.notes());
    if (!analysed.filter().text().isEmpty()) {
      notes.add("This is the whole world. The filter does not apply here.");
    }
    Diagnosis now = additions.map(it -> Diagnosis.of(it.after())).orElse(analysed.diagnosis());
    Diff diff = Diff.of(now, Diagnosis.of(prediction.after()), prediction);
    return new Result(prediction, Difference.of(diff, Filter.ALL, false), notes);
  }
}
