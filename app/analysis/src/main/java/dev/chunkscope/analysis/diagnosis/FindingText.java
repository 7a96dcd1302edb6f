package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.Edit;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.analysis.whatif.ChangeText;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes a diagnosis's findings as text, for reports, the window and the clipboard alike. */
public final class FindingText {
  /** A fix can have an edit for each of a thousand types, and they read alike. */
  private static final int MAX_EDITS = 3;

  private static final int MAX_WALKERS = 6;

  /** A labelled line. One that is {@code code} is meant to be copied, and must not be wrapped. */
  public record Line(String label, String text, boolean code) {}

  private final ArchetypeNames names;
  private final ChangeText changes;

  public FindingText(Diagnosis diagnosis) {
    names = diagnosis.names();
    changes = new ChangeText(diagnosis.census(), names);
  }

  public List<String> subjectsOf(Finding finding) {
    return finding.subjects().stream().map(names::nameOf).toList();
  }

  /** The arguments of {@code whatif} that apply a fix, if any do. */
  public Optional<List<String>> argumentsOf(Advice advice) {
    return advice
        .price()
        .filter(Price::canBeTried)
        .map(price -> changes.arguments(price.changes()));
  }

  /** The advice with its price: "Trim Path. This saves 1.5 MiB." */
  public static String withPrice(Advice advice) {
    return advice.text() + advice.price().map(price -> " This " + price.text() + ".").orElse("");
  }

  /** The lines of the first few edits, and how many more there are. */
  public static List<String> editLines(List<Edit> edits) {
    List<String> lines = new ArrayList<>();
    edits.stream().limit(MAX_EDITS).forEach(edit -> lines.addAll(edit.lines()));
    if (edits.size() > MAX_EDITS) {
      List<String> rest = edits.stream().skip(MAX_EDITS).map(Edit::place).toList();
      lines.add("// Likewise for " + Phrases.list(rest) + ".");
    }
    return lines;
  }

  /** Every line of every edit. */
  public static String editText(List<Edit> edits) {
    return edits.stream().flatMap(edit -> edit.lines().stream()).collect(Collectors.joining("\n"));
  }

  /** The systems that walk a finding's archetypes, each with its time if that is known. */
  public static String walkersOf(Finding finding) {
    List<String> walkers =
        finding.walkers().stream()
            .limit(MAX_WALKERS)
            .map(
                it ->
                    it.system()
                        + (it.medianNanos().isPresent()
                            ? " (" + Formats.time(it.medianNanos().getAsLong()) + " a run)"
                            : ""))
            .toList();
    int more = finding.walkers().size() - walkers.size();
    return String.join(", ", walkers) + (more > 0 ? " and " + Units.count(more) + " more" : "");
  }

  /** All of a finding but its summary, its rule and its price. */
  public List<Line> linesOf(Finding finding) {
    List<Line> lines = new ArrayList<>();
    if (!finding.systems().isEmpty()) {
      lines.add(new Line("Caused by", String.join(", ", finding.systems()), false));
    }
    add(lines, "At", finding.sites(), true);
    if (!finding.walkers().isEmpty()) {
      lines.add(new Line("Walked by", walkersOf(finding), false));
    }
    add(
        lines,
        "Evidence",
        finding.evidence().stream().map(it -> it.label() + ": " + it.text()).toList(),
        false);
    lines.add(new Line("Cause", finding.cause(), false));
    lines.add(new Line("Fix", finding.fix().text(), false));
    add(lines, "Edit", editLines(finding.fix().edits()), true);
    finding.fix().cautions().forEach(caution -> lines.add(new Line("Caution", caution, false)));
    trialOf(finding.fix()).ifPresent(trial -> lines.add(new Line("What if", trial, true)));
    for (Advice way : finding.otherWays()) {
      lines.add(new Line("Or", withPrice(way), false));
      trialOf(way).ifPresent(trial -> lines.add(new Line("", trial, true)));
    }
    return lines;
  }

  /** A whole finding, for the clipboard. */
  public String plain(Finding finding) {
    StringJoiner text = new StringJoiner("\n");
    text.add("[" + finding.rule().id() + "] " + finding.summary());
    finding.price().ifPresent(price -> text.add("Gain: " + price.text()));
    for (Line line : linesOf(finding)) {
      text.add((line.label.isEmpty() ? " " : line.label + ":") + " " + line.text);
    }
    return text.toString();
  }

  private Optional<String> trialOf(Advice advice) {
    return advice
        .price()
        .filter(Price::canBeTried)
        .map(price -> changes.commandLine(price.trial()));
  }

  private static void add(List<Line> lines, String label, List<String> texts, boolean code) {
    for (int i = 0; i < texts.size(); i++) {
      lines.add(new Line(i == 0 ? label : "", texts.get(i), code));
    }
  }
}
