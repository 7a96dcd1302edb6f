package dev.chunkscope.source.sketch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.input.Document;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.report.Format;
import dev.chunkscope.report.Selection;
import dev.chunkscope.report.WorldReport;
import dev.chunkscope.source.Mutations;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Sources;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A damaged sketch ends in the world that it now describes, or in one line that names the file. */
class SketchMutationTest {
  private static final String SKETCH =
      """
      name: Skirmish
      bufferPolicy: doubling
      components:
        Position: 12
        Stats: {fields: {alive: bool, at: float3, who: entity}, enableable: true}
        Burning: &tag {kind: tag}
        Frozen: *tag
        Team: {kind: shared, size: 4}
        Waypoint: {kind: buffer, size: 12, inline: 8}
        Bounds: {kind: chunk, size: 24}
        Light: {kind: managed, maxPerChunk: 16}
      entities:
        - count: 50
          with: [Position, Stats, Bounds, LocalTransform]
          shared: {Team: 4}
          maybe: [Burning, Frozen]
          buffers: {Waypoint: {3: 45, 40: 5}}
        - {count: 3, with: [Light, Prefab], buffers: {Waypoint: 9}}
      """;
  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final List<String> AWKWARD =
      List.of(
          "0",
          "1",
          "-1",
          "16256",
          "1048576",
          "2147483647",
          "99999999999999999999",
          "1e9",
          "[]",
          "{}",
          "~",
          "\"\"",
          "*tag",
          "&tag",
          "!!set",
          "? ",
          "\"\\U99999999\"",
          "%YAML 9.9",
          "\n---\n",
          "ChunkHeader",
          "Disabled",
          "LinkedEntity",
          "CompanionLink");

  @TempDir Path folder;

  @Test
  void damagedBytes() {
    Mutations.tryOn(SKETCH.getBytes(StandardCharsets.UTF_8), this::isRefused);
  }

  @Test
  void swappedWords() throws IOException {
    int refused = 0;
    for (int seed = 0; seed < Mutations.cases(); seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      String text = SKETCH;
      for (int swaps = random.nextInt(1, 3); swaps > 0; swaps--) {
        text = swapOne(text, random);
      }
      try {
        refused += isRefused(text.getBytes(StandardCharsets.UTF_8)) ? 1 : 0;
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("This sketch ended badly:\n" + text, e);
      }
    }
    assertThat(refused).isStrictlyBetween(0, Mutations.cases());
  }

  /** Swaps one word, or all its uses, so that a renamed type is still declared. */
  private static String swapOne(String text, SplittableRandom random) {
    List<MatchResult> words = WORD.matcher(text).results().toList();
    MatchResult old = words.get(random.nextInt(words.size()));
    String other =
        random.nextBoolean()
            ? AWKWARD.get(random.nextInt(AWKWARD.size()))
            : words.get(random.nextInt(words.size())).group();
    return random.nextBoolean()
        ? text.replace(old.group(), other)
        : text.substring(0, old.start()) + other + text.substring(old.end());
  }

  private boolean isRefused(byte[] sketch) throws IOException {
    Path file = Files.write(folder.resolve("mutant.yaml"), sketch);
    Census census;
    try {
      OpenOptions small = OpenOptions.DEFAULT.withMaxMemory(4 << 20);
      census = Sources.censuses(file.toString(), small, Progress.NONE).getFirst();
    } catch (InputException refusal) {
      assertThat(refusal.getMessage()).startsWith(file + ":").doesNotContain("Exception");
      return true;
    }
    long built =
        census.archetypes().stream()
            .filter(it -> !it.isMeta())
            .mapToLong(ArchetypeInfo::entities)
            .sum();
    assertThat(built).isEqualTo(Sketch.read(Document.read(file), "").entities());
    new WorldReport(List.of(Selection.of(Diagnosis.of(census))))
        .write(Format.TEXT, 10, new PrintWriter(Writer.nullWriter()));
    return false;
  }
}
