package dev.chunkscope.report;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.Repacking;
import dev.chunkscope.input.InputException;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Page;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * A sketch that does not fit its chunks, as changes would make it. There is no "before" to show.
 */
public final class RepairReport extends Report {
  private final Prediction prediction;
  private final Selection world;

  /**
   * Reports a repair.
   *
   * @param prediction the changes, as predicted in chunks that are large enough
   * @throws InputException if the changed sketch still does not fit these rules
   */
  public RepairReport(Prediction prediction, ChunkRules rules) {
    this.prediction = prediction;
    world = Selection.of(Diagnosis.of(Repacking.under(rules, prediction.after())));
  }

  @Override
  Page page(Medium medium) {
    String name = world.census().name();
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Block.Title(name, "what if " + prediction.text().commandLine(prediction.changes())));
    blocks.add(
        new Block.Paragraph(
            "As it is written, the sketch does not fit a chunk. With these changes it does."));
    prediction
        .warnings()
        .forEach(warning -> blocks.add(new Block.Paragraph("Warning: " + warning)));
    prediction.notes().forEach(note -> blocks.add(new Block.Paragraph(note)));
    blocks.addAll(new WorldReport(List.of(world)).page(medium).blocks());
    return new Page("What if: " + name, blocks);
  }

  @Override
  Json json() {
    OptionalLong none = OptionalLong.empty();
    return Json.document()
        .array(
            "worlds",
            List.of(world),
            repaired ->
                WorldData.json(repaired)
                    .put("baseline", none)
                    .put("changes", prediction.text().arguments(prediction.changes()))
                    .put("savesBytes", none)
                    .put("ownSavesBytes", none)
                    .put("warnings", prediction.warnings())
                    .put("compactionBytes", none)
                    .put("sweeps", List.of()));
  }

  @Override
  void csv(PrintWriter out) {
    WorldData.writeCsv(List.of(world), out);
  }
}
