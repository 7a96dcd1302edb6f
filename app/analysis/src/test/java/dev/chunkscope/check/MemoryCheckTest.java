package dev.chunkscope.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.Shared;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryCheckTest {
  private static final long CHUNK = 16_384;

  record Health(int points) {}

  @Shared
  record Tint(int rgb) {}

  @AutoClose private final World world = new World("Arena");

  /** 100 entities take a chunk each, where one would do. */
  @BeforeEach
  void fill() {
    IntStream.range(0, 100).forEach(rgb -> world.create(new Health(1), new Tint(rgb)));
  }

  @Test
  void givesTheFindingsThePlanAndTheReport() {
    MemoryCheck memory = MemoryCheck.of(world);
    MemoryCheck.Finding finding = memory.findings().getFirst();

    assertThat(memory.totalBytes()).isEqualTo(100 * CHUNK);
    assertThat(finding.rule()).isEqualTo("shared-fragmentation");
    assertThat(finding.remedy()).contains("unshare");
    assertThat(finding.subjects()).extracting(TypeInfo::shortName).containsExactly("Tint");
    assertThat(finding.ownSavesBytes()).isEqualTo(99 * CHUNK);
    assertThat(memory.plan().steps())
        .extracting(MemoryCheck.Step::whatif)
        .containsExactly(List.of("--unshare", "Tint"));
    assertThat(memory.plan().toString()).contains("Unshare Tint");
    assertThat(memory.plan("Tint").savesBytes()).isZero();
    assertThat(memory.plan().towards(100 * CHUNK).steps()).isEmpty();
    assertThat(memory.report()).contains("Arena", "shared-fragmentation");
  }

  @Test
  void aBudgetInCodeFailsAsTheSameFileDoes(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("b.yaml"), "maxChunks: 99\nmaxSharedValues: {Tint: 8}");
    MemoryCheck memory = MemoryCheck.of(world);
    String[] failure = {
      ": maxChunks: The world takes 100 chunks, which is 1 chunk over the limit of 99 chunks.",
      ": maxSharedValues: Tint has 100 values, over the limit of 8.",
      "Arena is over budget: 2 failures."
    };

    assertThatThrownBy(() -> memory.assertWithin(file))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(failure)
        .hasMessageContaining("b.yaml:2");
    assertThatThrownBy(
            () ->
                memory.assertWithin(MemoryCheck.budget().maxChunks(99).maxSharedValues("Tint", 8)))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(failure);
    memory.assertWithin(
        MemoryCheck.budget()
            .maxTotal(100 * CHUNK)
            .maxAllocated(100 * CHUNK)
            .maxEntities(100)
            .maxCause("sharedSplit", 99 * CHUNK)
            .minCapacity(128)
            .forbid("shared-fragmentation")
            .waive("shared-fragmentation", "Tint", "until the palette is done"));
  }

  @Test
  void growthIsMeasuredSinceAnEarlierCensus() {
    Census earlier = world.census();
    IntStream.range(100, 111).forEach(rgb -> world.create(new Health(1), new Tint(rgb)));
    MemoryCheck memory = MemoryCheck.of(world).since(earlier);

    memory.assertWithin(MemoryCheck.budget().maxGrowthPercent(11));
    assertThatThrownBy(() -> memory.assertWithin(MemoryCheck.budget().maxGrowthPercent(10)))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("(11%), over the limit of 10%");
  }

  @Test
  void aBudgetThatCannotBeCheckedIsAnErrorAndNoPass(@TempDir Path folder) {
    MemoryCheck memory = MemoryCheck.of(world);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> memory.assertWithin(MemoryCheck.budget().maxSharedValues("Tnt", 8)))
        .withMessageContaining("Did you mean \"Tint\"?");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> memory.assertWithin(MemoryCheck.budget()))
        .withMessageContaining("no limit");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> memory.assertWithin(folder.resolve("gone.yaml")))
        .withMessageContaining("gone.yaml");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MemoryCheck.budget().forbid("hole"))
        .withMessageContaining("Did you mean \"holes\"?");
  }

  @Test
  void theReadmeShowsTheLinesThatAreRun() throws IOException {
    List<String> test =
        Files.readAllLines(Path.of("src/test/java/dev/chunkscope/check/ArenaTest.java"));
    List<String> body =
        test.stream()
            .dropWhile(line -> !line.contains("try (World"))
            .limit(5)
            .map(line -> line.substring(4))
            .toList();

    assertThat(Files.readAllLines(Path.of("../../README.md"))).containsSequence(body);
    assertThat(body).anyMatch(line -> line.contains("assertWithin"));
  }
}
