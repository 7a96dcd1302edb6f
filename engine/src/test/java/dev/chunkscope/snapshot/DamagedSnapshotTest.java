package dev.chunkscope.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.Invariants;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.component.Entity;
import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedSnapshotTest {
  private static final SnapshotOptions CAPPED =
      SnapshotOptions.defaults().withMemoryBudget(8 << 20);

  @TempDir Path folder;
  private Path file;
  private byte[] whole;

  @BeforeEach
  void save() throws IOException {
    file = folder.resolve("damaged.world");
    try (World world = EveryKind.build()) {
      Snapshots.save(world, file);
    }
    whole = Files.readAllBytes(file);
  }

  private void assertRefused(byte[] bytes) throws IOException {
    Files.write(file, bytes);
    assertThatThrownBy(() -> Snapshots.load(file, CAPPED).close())
        .isInstanceOf(SnapshotException.class)
        .hasMessageStartingWith(file + ": ");
  }

  @Test
  void aChangeToAnyByteIsNoticed() throws IOException {
    Random random = new Random(1);
    for (int at = 0; at < whole.length; at++) {
      byte[] altered = whole.clone();
      altered[at] ^= (byte) random.nextInt(1, 256);
      assertRefused(altered);
    }
  }

  @Test
  void aCutOrAnAdditionIsNoticed() throws IOException {
    for (int length = 0; length < whole.length; length += 11) {
      assertRefused(Arrays.copyOf(whole, length));
    }
    assertRefused(Arrays.copyOf(whole, whole.length - Blocks.HEADER_BYTES));
    assertRefused(Arrays.copyOf(whole, whole.length + 1));
  }

  @Test
  void anUnknownSectionIsSkippedOnlyIfItSaysThatItMayBe() throws IOException {
    assertRefused(withSectionBeforeTheEnd("NEWS"));
    Files.write(file, withSectionBeforeTheEnd("news"));
    try (World loaded = Snapshots.load(file)) {
      assertThat(loaded.entityCount()).isEqualTo(7);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"game", "clks", "flow", "game clks ACTV flow"})
  void aWorldLoadsWithoutItsOptionalSections(String tags) throws IOException {
    ByteBuffer blocks = ByteBuffer.wrap(whole).order(ByteOrder.LITTLE_ENDIAN);
    ByteArrayOutputStream kept = new ByteArrayOutputStream();
    kept.write(whole, 0, Blocks.FILE_HEADER_BYTES);
    for (int at = Blocks.FILE_HEADER_BYTES; at < whole.length; ) {
      int length = Blocks.HEADER_BYTES + blocks.getInt(at + 4);
      if (!tags.contains(new String(whole, at, 4, StandardCharsets.US_ASCII))) {
        kept.write(whole, at, length);
      }
      at += length;
    }
    assertThat(kept.size()).isLessThan(whole.length);
    Files.write(file, withChecksumsMended(kept.toByteArray()));
    try (World loaded = Snapshots.load(file)) {
      assertThat(loaded.entityCount()).isEqualTo(7);
      assertThat(loaded.census().activity().isPresent()).isEqualTo(!tags.contains("ACTV"));
    }
  }

  /** As from a faulty writer: the content is wrong, but the checksums hold. */
  @Test
  void wrongContentEndsInARefusalOrAValidWorld() throws IOException {
    int refused = 0;
    int rounds = Integer.getInteger("chunkscope.mutations", 500);
    for (int seed = 0; seed < rounds; seed++) {
      Random random = new Random(seed);
      byte[] altered = whole.clone();
      for (int left = 1 + random.nextInt(2); left > 0; left--) {
        int at = random.nextInt(Blocks.FILE_HEADER_BYTES, altered.length);
        altered[at] = (byte) (random.nextBoolean() ? random.nextInt() : altered[at] + 1);
      }
      Files.write(file, withChecksumsMended(altered));
      try (World loaded = Snapshots.load(file, CAPPED)) {
        Invariants.check(loaded);
        for (ArchetypeInfo archetype : loaded.census().archetypes()) {
          for (Entity entity : WorldAccess.entitiesIn(loaded, archetype.id(), 0)) {
            assertThat(WorldAccess.describe(loaded, entity)).isPresent();
          }
        }
        loaded.query().includePrefabs().includeDisabled().build().destroy();
        Invariants.check(loaded);
      } catch (SnapshotException expected) {
        refused++;
      }
    }
    assertThat(refused).isStrictlyBetween(0, rounds);
  }

  private byte[] withSectionBeforeTheEnd(String tag) {
    ByteBuffer bytes = Blocks.buffer(whole.length + Blocks.HEADER_BYTES + Long.BYTES);
    bytes.put(whole, 0, whole.length - Blocks.HEADER_BYTES);
    bytes.putInt(Blocks.codeOf(tag)).putInt(Long.BYTES).putInt(0).putLong(42);
    byte[] result = new byte[bytes.capacity()];
    bytes.putInt(Section.END.code).get(0, result);
    return withChecksumsMended(result);
  }

  private static byte[] withChecksumsMended(byte[] bytes) {
    ByteBuffer view = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = Blocks.FILE_HEADER_BYTES; at + Blocks.HEADER_BYTES <= bytes.length; ) {
      int start = at + Blocks.HEADER_BYTES;
      int length = Math.clamp(view.getInt(at + 4), 0, bytes.length - start);
      view.putInt(at + 8, Blocks.checksum(at, view.getInt(at), view.slice(start, length)));
      at = start + length;
    }
    return bytes;
  }
}
