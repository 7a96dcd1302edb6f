package dev.chunkscope.ui.whatif;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.ui.SketchFiles;
import dev.chunkscope.ui.shell.TestWindow;
import dev.chunkscope.ui.state.Place;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WhatIfViewTest {
  private static final String VALUE = ".change-value";

  @TempDir Path folder;

  private TestWindow whatIfOf(String sketch) {
    return new TestWindow().open(SketchFiles.write(folder, "world", sketch)).click("#tab-whatif");
  }

  @Test
  void opensOnTheTopFixAndFollowsWhatIsTyped() {
    try (TestWindow window = whatIfOf(SketchFiles.TWO_FAULTS)) {
      assertThat(window.text("#whatif-summary"))
          .contains("7.8 MiB less", "fixed: shared-fragmentation (Tint)");

      window.type(VALUE, "Ti");
      assertThat(window.text("#whatif-changes")).contains("unknown component \"Ti\"");
      assertThat(window.find("#whatif-rows").isDisabled()).isTrue();
      assertThat(window.problem()).isEmpty();

      window.click("Tint");
      assertThat(window.find("#whatif-rows").isDisabled()).isFalse();

      window.click("Unshare");
      assertThat(window.text("#whatif-result")).startsWith("Price a change");
    }
  }

  @Test
  void anArchetypeIsTypedFromNothingWithUnitysTypes() {
    try (TestWindow window = whatIfOf(SketchFiles.HEALTHY)) {
      window.click("Type an archetype").type(VALUE, "Brain:112, LocalToW").click("LocalToWorld");

      // 8 + 112 + 64 B: 88 fit a chunk, and 10,000 take 114.
      assertThat(window.row("#whatif-rows", "Brain")).containsEntry("Chunks", "0 → 114");
      assertThat(window.text("#whatif-result")).contains("takes 184 B, and a chunk holds 88");
    }
  }

  @Test
  void aFixIsPricedApartFromTheEntitiesThatAreSpawnedForIt() {
    try (TestWindow window = whatIfOf(SketchFiles.HEALTHY)) {
      TypeInfo brain = TypeData.of("Brain", ComponentKind.DATA, 1592);
      List<Change> changes =
          List.of(new Change.Create(List.of(brain), 1280), new Change.Size(brain, 8));
      window.act(() -> window.workspace().go(new Place.WhatIf(changes)));

      // 128 chunks of 10, or 10 of 128.
      assertThat(window.text("#whatif-summary"))
          .contains("1.8 MiB less", "Both sides have the new entities");
    }
  }

  @Test
  void theFilterDoesNotNarrowAPrice() {
    try (TestWindow window = whatIfOf(SketchFiles.TWO_FAULTS)) {
      window.act(() -> window.workspace().filterText().set("c:Agent"));

      assertThat(window.text("#whatif-summary")).contains("7.8 MiB less", "filter does not apply");
      assertThat(window.text("#whatif-changes")).doesNotContain("--");
    }
  }

  @Test
  void eachWorldKeepsItsOwnChanges() {
    try (TestWindow window = whatIfOf(SketchFiles.TWO_FAULTS)) {
      window.act(
          () ->
              window
                  .workspace()
                  .go(
                      new Place.WhatIf(
                          List.of(
                              new Change.Values(TypeData.of("Tint", ComponentKind.SHARED), 10)))));
      window.open(SketchFiles.write(folder, "other", SketchFiles.HEALTHY)).click("#tab-whatif");
      assertThat(window.shows(VALUE)).isFalse();

      window.act(() -> window.workspace().select(window.workspace().worlds().getFirst()));
      assertThat(window.row("#whatif-rows", "Tint")).containsEntry("Chunks", "500 → 10");
    }
  }

  @Test
  void thePredictionIsExported() {
    try (TestWindow window = whatIfOf(SketchFiles.TWO_FAULTS)) {
      window.answer(folder.resolve("out.html")).click("#whatif-export");

      assertThat(folder.resolve("out.html"))
          .content(StandardCharsets.UTF_8)
          .contains("--unshare Tint");
    }
  }
}
