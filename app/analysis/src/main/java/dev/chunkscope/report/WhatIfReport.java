package dev.chunkscope.report;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.notes.WorldNotes;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.Census;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Page;
import dev.chunkscope.report.page.Tone;
import dev.chunkscope.text.Units;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The report of changed worlds, beside the present ones. */
public final class WhatIfReport extends Report {
  private record Changed(Prediction prediction, Selection world) {}

  /** The sweep of a buffer whose inline capacity was changed, with the capacity tried. */
  private record Swept(InlineSweep sweep, int tried) {}

  private final List<Changed> changed;

  public WhatIfReport(List<Prediction> predictions) {
    changed =
        predictions.stream()
            .map(it -> new Changed(it, Selection.of(Diagnosis.of(it.after()))))
            .toList();
  }

  @Override
  Page page(Medium medium) {
    List<Block> blocks = new ArrayList<>();
    changed.forEach(it -> blocks.addAll(blocks(it.prediction, it.world, medium)));
    return new Page("What if: " + WorldReport.titleOf(worlds()), blocks);
  }

  private static List<Block> blocks(Prediction prediction, Selection world, Medium medium) {
    String name = world.census().name();
    if (prediction.changes().isEmpty()) {
      return List.of(new Block.Title(name, "the changes do not apply to this world"));
    }
    Diff diff = Diff.of(Diagnosis.of(prediction.before()), world.diagnosis(), prediction);
    ComparisonBlocks comparison = new ComparisonBlocks(diff, "Now", "Predicted", medium);
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Block.Title(name, "what if " + prediction.text().commandLine(prediction.changes())));
    blocks.add(comparison.outcome(String.join(" ", qualifiers(prediction))));
    prediction.warnings().forEach(warning -> blocks.add(new Block.Paragraph(warning, Tone.BAD)));
    prediction.notes().forEach(note -> blocks.add(new Block.Paragraph(note)));
    blocks.addAll(comparison.details());
    for (Swept swept : sweeps(prediction)) {
      String buffer = diff.before().names().nameOf(swept.sweep.usage().type());
      blocks.add(new Block.Heading("Inline capacities"));
      blocks.add(
          new Block.Paragraph("The archetypes with " + buffer + ", if nothing else changed:"));
      blocks.add(UsageBlocks.sweep(swept.sweep, swept.tried));
    }
    WorldBlocks figures = new WorldBlocks(world, medium);
    blocks.addAll(figures.archetypes("Predicted archetypes"));
    blocks.addAll(UsageBlocks.of(world, medium));
    return blocks;
  }

  /** The parts of the headline's figure that are not the fix's own. */
  private static List<String> qualifiers(Prediction prediction) {
    List<String> sentences = new ArrayList<>();
    savesOnceAdded(prediction)
        .ifPresent(
            saved ->
                sentences.add(
                    "With the new entities in place, the other changes %s %s."
                        .formatted(saved < 0 ? "cost" : "save", Units.bytes(Math.abs(saved)))));
    prediction.holesInPassing().ifPresent(sentences::add);
    return sentences;
  }

  private static Optional<Long> savesOnceAdded(Prediction prediction) {
    return prediction
        .additionsAlone()
        .map(alone -> prediction.ownSavesBytes() - alone.ownSavesBytes());
  }

  private static List<Swept> sweeps(Prediction prediction) {
    Census before = prediction.before();
    List<Swept> sweeps = new ArrayList<>();
    for (Change change : prediction.changes()) {
      if (change instanceof Change.Inline inline) {
        BufferUsage.of(before).stream()
            .filter(usage -> inline.type().name().equals(usage.type().name()))
            .flatMap(usage -> InlineSweep.of(before.rules(), usage).stream())
            .forEach(sweep -> sweeps.add(new Swept(sweep, inline.capacity())));
      }
    }
    return sweeps;
  }

  @Override
  Json json() {
    return Json.document().array("worlds", changed, it -> world(it.prediction, it.world));
  }

  private static Json world(Prediction prediction, Selection world) {
    return WorldData.json(world)
        .put(
            "notes",
            Stream.concat(prediction.notes().stream(), WorldNotes.of(world.diagnosis()).stream())
                .toList())
        .object(
            "baseline",
            WorldData.totals(
                prediction.before().totals(), WorldLedger.of(prediction.before()).world()))
        .put("changes", prediction.text().arguments(prediction.changes()))
        .put("savesBytes", prediction.savesBytes())
        .put("ownSavesBytes", prediction.ownSavesBytes())
        .put("savesOnceAddedBytes", savesOnceAdded(prediction))
        .put("warnings", prediction.warnings())
        .put("compactionBytes", prediction.compactionBytes())
        .array("sweeps", sweeps(prediction), swept -> sweep(swept.sweep));
  }

  private static Json sweep(InlineSweep sweep) {
    return new Json()
        .put("name", sweep.usage().type().name())
        .array(
            "steps",
            sweep.steps(),
            step ->
                new Json()
                    .put("inlineCapacity", step.inlineCapacity())
                    .put(Figure.CHUNKS.key(), step.chunks())
                    .put(Figure.ALLOCATED.key(), step.chunkBytes())
                    .put(Figure.SPILLED_BYTES.key(), step.heapBytes())
                    .put(Figure.SPILLED.key(), step.spilled()));
  }

  @Override
  void csv(PrintWriter out) {
    WorldData.writeCsv(worlds(), out);
  }

  private List<Selection> worlds() {
    return changed.stream().map(Changed::world).toList();
  }
}
