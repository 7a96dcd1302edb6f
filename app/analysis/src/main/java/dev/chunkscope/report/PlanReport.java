package dev.chunkscope.report;

import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.diagnosis.FindingText;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.plan.Plan;
import dev.chunkscope.analysis.plan.Step;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.ChangeText;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Page;
import dev.chunkscope.report.page.Tone;
import dev.chunkscope.text.Units;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The report of each world's plan. */
public final class PlanReport extends Report {
  /** A step, with its place in its plan and the total that it leaves. */
  private record Row(Plan plan, int number, Step step, long totalAfter) {
    ChangeText text() {
      return plan.prediction().text();
    }
  }

  private record Planned(Plan plan, List<Row> rows) {
    String name() {
      return plan.diagnosis().census().name();
    }

    long totalAfter() {
      return plan.totalBytes() - plan.savesBytes();
    }
  }

  private static final Columns<Row> CSV =
      new Columns<Row>()
          .add("world", row -> row.plan.diagnosis().census().name())
          .add("step", Row::number)
          .add("summary", row -> row.step.summary())
          .add("whatif", row -> row.text().commandLine(row.step.changes()))
          .add("savesBytes", row -> row.step.savesBytes())
          .add("ownSavesBytes", row -> row.step.ownSavesBytes())
          .add("totalBytesAfter", Row::totalAfter);

  private final List<Planned> worlds = new ArrayList<>();

  public PlanReport(List<Plan> plans) {
    for (Plan plan : plans) {
      List<Row> rows = new ArrayList<>();
      long total = plan.totalBytes();
      for (Step step : plan.steps()) {
        total -= step.savesBytes();
        rows.add(new Row(plan, rows.size() + 1, step, total));
      }
      worlds.add(new Planned(plan, rows));
    }
  }

  @Override
  Page page(Medium medium) {
    List<Block> blocks = new ArrayList<>();
    for (Planned world : worlds) {
      blocks.add(new Block.Title(world.name(), Units.bytes(world.plan.totalBytes()) + " in all"));
      blocks.add(outcome(world));
      world.rows.forEach(row -> blocks.add(card(row)));
      notes(world.plan).forEach(note -> blocks.add(new Block.Paragraph(note)));
    }
    if (worlds.stream().anyMatch(world -> !world.rows.isEmpty()) && worlds.size() > 1) {
      blocks.add(
          new Block.Paragraph(
              "Each world is planned by itself, but an edit reaches every world that has the type. Try a step on all of them with whatif."));
    }
    return new Page(
        "Plan: " + worlds.stream().map(Planned::name).collect(Collectors.joining(", ")), blocks);
  }

  private static Block outcome(Planned world) {
    Plan plan = world.plan;
    String steps =
        world.rows.isEmpty()
            ? "No step%s would save %s or more. A plan keeps all data, and edits only your own types."
                .formatted(
                    plan.diagnosis().knowsEverySize() ? "" : " for what is known",
                    Units.bytes(plan.minEditBytes()))
            : "%s %s it to %s: %s less (%s)."
                    .formatted(
                        Units.count(world.rows.size(), "step"),
                        world.rows.size() == 1 ? "takes" : "take",
                        Units.bytes(world.totalAfter()),
                        Units.bytes(plan.savesBytes()),
                        Formats.percentOf(plan.savesBytes(), plan.totalBytes()))
                + holes(plan.savesBytes() - plan.ownSavesBytes());
    if (plan.target().isEmpty()) {
      return new Block.Paragraph(steps, world.rows.isEmpty() ? Tone.PLAIN : Tone.GOOD);
    }
    String target = Units.bytes(plan.target().getAsLong());
    long over = world.totalAfter() - plan.target().getAsLong();
    if (over > 0) {
      return new Block.Paragraph(
          "%s The target of %s is missed by %s.".formatted(steps, target, Units.bytes(over)),
          Tone.BAD);
    }
    return new Block.Paragraph(
        world.rows.isEmpty()
            ? "It is within the target of %s already.".formatted(target)
            : "%s That is within the target of %s.".formatted(steps, target),
        Tone.GOOD);
  }

  private static Block card(Row row) {
    Step step = row.step;
    List<Block.Line> lines = new ArrayList<>();
    String saves =
        "%s, which leaves %s."
            .formatted(Units.bytes(step.savesBytes()), Units.bytes(row.totalAfter));
    lines.add(
        new Block.Line("Saves", saves + holes(step.savesBytes() - step.ownSavesBytes()), false));
    List<String> edit = FindingText.editLines(step.edits());
    for (int line = 0; line < edit.size(); line++) {
      lines.add(new Block.Line(line == 0 ? "Edit" : "", edit.get(line), true));
    }
    step.cautions().forEach(caution -> lines.add(new Block.Line("Caution", caution, false)));
    lines.add(new Block.Line("What if", row.text().commandLine(step.changes()), true));
    return new Block.Card(
        row.number, step.summary(), "", "saves " + Units.bytes(step.savesBytes()), lines);
  }

  private static String holes(long bytes) {
    return bytes <= 0
        ? ""
        : " Of the saving, %s is holes that close in passing.".formatted(Units.bytes(bytes));
  }

  /** What the plan could not look at, or leaves to the reader. */
  private static List<String> notes(Plan plan) {
    List<String> notes = new ArrayList<>();
    long unknown = plan.diagnosis().ledger().world().bytes(Cause.UNKNOWN);
    if (unknown > 0) {
      notes.add(
          "The cause of %s is unknown. The types of those archetypes are left as they are."
              .formatted(Units.bytes(unknown)));
    }
    if (plan.diagnosis().census().baked()) {
      notes.add(
          "This is a baked scene, as it is before play. The report prices its prefabs as if they were spawned.");
    }
    if (plan.diagnosis().census().activity().isEmpty()
        && plan.changes().stream().anyMatch(Change.Unshare.class::isInstance)) {
      notes.add(
          "The source does not tell which queries filter by a shared value. Keep the types that yours do.");
    }
    long others =
        plan.diagnosis().findings().stream().filter(it -> it.ownSavesBytes() <= 0).count();
    if (others > 0) {
      notes.add(
          "The plan counts only bytes. The report has %s of other kinds."
              .formatted(Units.count(others, "finding")));
    }
    for (Finding finding : plan.leftOut()) {
      notes.add(
          "Not in the plan, and yours to decide (%s): %s %s"
              .formatted(finding.rule().id(), finding.summary(), finding.fix().text()));
    }
    return notes;
  }

  @Override
  Json json() {
    return Json.document().array("worlds", worlds, PlanReport::world);
  }

  private static Json world(Planned world) {
    Plan plan = world.plan;
    Optional<Boolean> reached =
        plan.target().stream().mapToObj(target -> world.totalAfter() <= target).findAny();
    return new Json()
        .put("name", world.name())
        .put("totalBytes", plan.totalBytes())
        .put("totalBytesAfter", world.totalAfter())
        .put("savesBytes", plan.savesBytes())
        .put("ownSavesBytes", plan.ownSavesBytes())
        .put("whatif", plan.prediction().text().arguments(plan.changes()))
        .put("targetBytes", plan.target())
        .put("reachesTarget", reached)
        .array("steps", world.rows, PlanReport::step)
        .put("notes", notes(plan));
  }

  private static Json step(Row row) {
    return new Json()
        .put("summary", row.step.summary())
        .put("whatif", row.text().arguments(row.step.changes()))
        .put("savesBytes", row.step.savesBytes())
        .put("ownSavesBytes", row.step.ownSavesBytes())
        .put("totalBytesAfter", row.totalAfter)
        .put("edit", FindingText.editText(row.step.edits()))
        .put("cautions", row.step.cautions());
  }

  @Override
  void csv(PrintWriter out) {
    CSV.writeCsv(worlds.stream().flatMap(world -> world.rows.stream()).toList(), out);
  }
}
