package dev.chunkscope.analysis.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Reference;
import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.input.Progress;
import dev.chunkscope.report.Format;
import dev.chunkscope.report.Selection;
import dev.chunkscope.report.WorldReport;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Sources;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The ledger and the notes of the reference files, against figures worked out apart from them. */
class ReferenceLedgersTest {
  private static Diagnosis open(String file) {
    return Diagnosis.of(
        Sources.censuses(Reference.file(file).toString(), OpenOptions.DEFAULT, Progress.NONE)
            .getFirst());
  }

  private static String text(Diagnosis world) {
    StringWriter out = new StringWriter();
    new WorldReport(List.of(Selection.of(world))).write(Format.TEXT, 30, new PrintWriter(out));
    return out.toString().replaceAll("\\s+", " ");
  }

  @Test
  void theSketchesHaveTheirWorkedFigures() {
    assertThat(open("sketches/tint.yaml").ledger().world())
        .hasToString("Ledger[data=6400000, sharedSplit=157384704, padding=50393, lastChunk=4903]");
    assertThat(open("sketches/paths.yaml").ledger().world())
        .hasToString(
            "Ledger[data=3199200, spilledData=96000, idleInline=6880800, spareCapacity=57600, padding=160000]");
  }

  @Test
  void destroyedEntitiesAreShownAsWaitingForCleanup() {
    assertThat(text(open("cases/unity-cleanup.json"))).contains("(waiting for cleanup) 300 3");
  }

  @Test
  void theEntitiesOfSystemsAreOneRow() {
    Diagnosis world = open("cases/unity-systems.json");

    assertThat(text(world)).contains("System entities 3 3").doesNotContain("Config");
    assertThat(world.names().byFamily(world.census().archetypes()))
        .extracting(List::size)
        .containsExactly(1, 3);
  }
}
