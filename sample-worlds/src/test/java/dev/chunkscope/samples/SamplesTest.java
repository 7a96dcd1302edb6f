package dev.chunkscope.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.census.Totals;
import dev.chunkscope.component.LocalToWorld;
import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.samples.sound.Light;
import dev.chunkscope.samples.sound.LightNode;
import dev.chunkscope.snapshot.SnapshotOptions;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.snapshot.ValueCodec;
import dev.chunkscope.world.WorldOptions;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SamplesTest {
  private static final SnapshotOptions WITH_LIGHTS =
      SnapshotOptions.defaults().withCodec(LightNode.class, new LightNodeCodec());

  private static final class LightNodeCodec implements ValueCodec<LightNode> {
    @Override
    public byte[] encode(LightNode node) {
      Light light = (Light) node.objects().getFirst();
      LocalToWorld.Float4 at = node.transform().position();
      return ByteBuffer.allocate(4 * Float.BYTES)
          .putFloat(light.brightness())
          .putFloat(at.x())
          .putFloat(at.y())
          .putFloat(at.z())
          .array();
    }

    @Override
    public LightNode decode(byte[] bytes) {
      ByteBuffer in = ByteBuffer.wrap(bytes);
      LightNode node = new LightNode(new Light(in.getFloat()));
      node.setTransform(LocalToWorld.at(in.getFloat(), in.getFloat(), in.getFloat()));
      return node;
    }
  }

  @TempDir Path folder;

  /** All but the one that takes 1.53 GiB, which is built only once. */
  static Stream<Sample> ordinarySamples() {
    return Samples.all().stream().filter(sample -> !sample.name().equals("unique-archetypes"));
  }

  @Test
  void battlefieldComesFirstAndEachTwinFollowsItsOriginal() {
    List<String> names = Samples.all().stream().map(Sample::name).toList();

    assertThat(names).startsWith("battlefield").doesNotHaveDuplicates();
    assertThat(names.stream().filter(name -> name.endsWith("-fixed")))
        .hasSize(12)
        .allMatch(twin -> twin.equals(names.get(names.indexOf(twin) - 1) + "-fixed"));
  }

  @Test
  void namesAreFoundInAnyLetterCase() {
    assertThat(Samples.named("Wave-Holes").map(Sample::name)).contains("wave-holes");
    assertThat(Samples.named("wave")).isEmpty();
  }

  @Test
  void theManualListsEverySample() throws IOException {
    assertThat(Files.readString(Path.of("../docs/samples.md")))
        .contains(Samples.all().stream().map(sample -> "`" + sample.name() + "`").toList());
  }

  @Test
  void aSampleThatPassesTheMemoryBudgetIsRefused() {
    WorldOptions oneMebibyte = WorldOptions.defaults().withMemoryBudget(1 << 20);

    assertThatThrownBy(() -> Samples.named("unique-shared-values").orElseThrow().start(oneMebibyte))
        .isInstanceOf(MemoryBudgetException.class);
  }

  @ParameterizedTest
  @MethodSource("ordinarySamples")
  void twoRunsGiveTheSameWorld(Sample sample) throws IOException {
    try (Run first = Run.of(sample.name());
        Run second = Run.of(sample.name())) {
      assertThat(save(first.step(12), "first"))
          .hasSameBinaryContentAs(save(second.step(12), "second"));
    }
  }

  @ParameterizedTest
  @MethodSource("ordinarySamples")
  void aLoadedWorldGoesOnAsIfItHadNeverBeenSaved(Sample sample) throws IOException {
    try (Run unbroken = Run.of(sample.name()).step(25);
        Run loaded = new Run(sample.resume(Snapshots.load(save(unbroken, "half"), WITH_LIGHTS)))) {
      assertThat(save(loaded.step(40), "loaded"))
          .hasSameBinaryContentAs(save(unbroken.step(40), "unbroken"));
    }
  }

  @ParameterizedTest
  @MethodSource("ordinarySamples")
  void thingsMove(Sample sample) {
    try (Run run = Run.of(sample.name())) {
      Set<?> before = new HashSet<>(run.positions());

      assertThat(run.step(3).positions().stream().filter(before::contains).count())
          .isLessThan(before.size() * 2L / 3);
    }
  }

  @Test
  void uniqueArchetypesTakesAChunkForEachEntity() {
    try (Run run = Run.of("unique-archetypes")) {
      Totals totals = run.totals();

      assertThat(totals.entities()).isEqualTo(100_000);
      assertThat(totals.archetypes()).isEqualTo(100_000);
      assertThat(totals.allocatedBytes()).isEqualTo(100_000L * 16_384);
    }
  }

  private Path save(Run run, String name) throws IOException {
    Path file = folder.resolve(name + ".world");
    Snapshots.save(run.world(), file, WITH_LIGHTS);
    return file;
  }
}
