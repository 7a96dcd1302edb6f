package dev.chunkscope.analysis.notes;

import static dev.chunkscope.analysis.TestCensus.data;
import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.TestCensus;
import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class WorldNotesTest {
  private static List<String> notes(TestCensus world) {
    return WorldNotes.of(Diagnosis.of(world.build()));
  }

  @Test
  void objectsThatEntitiesHoldAreSaidNotToBeMeasured() {
    TestCensus world =
        new TestCensus()
            .archetype(
                TypeData.of("Mesh", ComponentKind.MANAGED),
                TypeData.of("Material", ComponentKind.SHARED))
            .entities(5, 0)
            .done()
            .add(0, TypeData.of("Unused", ComponentKind.MANAGED));

    assertThat(notes(world))
        .containsExactly(
            "Not measured, and so not in the total: component objects or companions (Mesh) and shared values that are objects (Material).");
  }

  @Test
  void aFewUnknownTypesSayHowMuchTheCausesCover() {
    assertThat(notes(new TestCensus().add(384, data("Unit", 4)).add(5, TypeData.unknown("0x1f"))))
        .singleElement()
        .asString()
        .contains("cover 75% of the total", "the other 16.0 KiB");
  }

  @Test
  void theEntityCapIsExplainedOnlyWhereItIsLarge() {
    // Of an entity's 128 B, these use 32 B and 108 B.
    assertThat(onEntityCap(24)).get().asString().startsWith("75% of the total is the entity cap");
    assertThat(onEntityCap(100)).isEmpty();
  }

  private static Optional<String> onEntityCap(int size) {
    return WorldNotes.onEntityCap(
        WorldLedger.of(new TestCensus().add(128, data("Unit", size)).build()).world());
  }

  @Test
  void aTypesOwnMaximumIsNamedWhereItLeavesMuchUnused() {
    Diagnosis world =
        Diagnosis.of(
            new TestCensus().add(256, TestCensus.data("Solver", 8).withMaxPerChunk(4)).build());

    // 64 chunks, less 256 entities of 16 B.
    assertThat(WorldNotes.of(world))
        .singleElement()
        .asString()
        .startsWith("Solver allows only 4 entities in a chunk, which leaves 1,020.0 KiB");
  }
}
