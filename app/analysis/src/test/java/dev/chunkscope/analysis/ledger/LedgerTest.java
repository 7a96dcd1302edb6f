package dev.chunkscope.analysis.ledger;

import static dev.chunkscope.analysis.TestCensus.PREFAB;
import static dev.chunkscope.analysis.TestCensus.buffer;
import static dev.chunkscope.analysis.TestCensus.data;
import static dev.chunkscope.analysis.TestCensus.shared;
import static dev.chunkscope.analysis.TestCensus.tag;
import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.TestCensus;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ArchetypeBuilder;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.census.build.OutsideMemoryData;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.layout.BufferPolicy;
import dev.chunkscope.layout.ChunkRules;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The causes, against figures worked out on paper. */
class LedgerTest {
  private static final TypeInfo SMALL = data("Small", 24);

  private static Ledger ledger(Map<Cause, Integer> bytes) {
    return Ledger.of(cause -> bytes.getOrDefault(cause, 0));
  }

  private static Ledger world(TestCensus census) {
    return WorldLedger.of(census.build()).world();
  }

  @Test
  void smallEntitiesLoseRoomToTheCapAndLargeOnesToPadding() {
    // 128 fit, so each has 128 B to itself and uses 32.
    assertThat(world(new TestCensus().add(200, SMALL)))
        .isEqualTo(
            ledger(Map.of(Cause.DATA, 6_400, Cause.ENTITY_CAP, 19_200, Cause.LAST_CHUNK, 7_168)));
    // 75 fit, and one occupies 16,384 / 75 = 218 B.
    assertThat(world(new TestCensus().add(1, data("Large", 208))))
        .isEqualTo(ledger(Map.of(Cause.DATA, 216, Cause.PADDING, 2, Cause.LAST_CHUNK, 16_166)));
  }

  @Test
  void aFullChunkOf128IsNotCappedIfNoMoreWouldFit() {
    assertThat(world(new TestCensus().add(128, data("Snug", 119))))
        .isEqualTo(ledger(Map.of(Cause.DATA, 16_256, Cause.PADDING, 128)));
  }

  @Test
  void aTypesOwnMaximumIsACap() {
    assertThat(world(new TestCensus().add(4, data("Boss", 992).withMaxPerChunk(4))))
        .isEqualTo(ledger(Map.of(Cause.DATA, 4_000, Cause.ENTITY_CAP, 12_384)));
  }

  @Test
  void holesAndSharedValuesCostWholeChunks() {
    TestCensus census =
        new TestCensus()
            .archetype(SMALL, shared("Team", 4))
            .entities(32, 0)
            .entities(32, 0)
            .entities(32, 1)
            .entities(32, 2)
            .done();

    assertThat(world(census))
        .isEqualTo(
            ledger(
                Map.of(
                    Cause.DATA, 4_096,
                    Cause.ENTITY_CAP, 12_288,
                    Cause.HOLES, 16_384,
                    Cause.SHARED_SPLIT, 32_768)));
  }

  @Test
  void allButTheLargestOfThoseThatDifferInTagsAreVariants() {
    Census census =
        new TestCensus()
            .add(1, SMALL)
            .add(100, SMALL, tag("Burning"))
            .add(120, SMALL, PREFAB)
            .add(2, SMALL, data("Other", 4), tag("Burning"))
            .build();
    WorldLedger ledger = WorldLedger.of(census);
    List<ArchetypeInfo> archetypes = census.archetypes();

    assertThat(ledger.of(archetypes.get(0)).bytes(Cause.TAG_VARIANTS)).isEqualTo(127 * 128);
    assertThat(ledger.of(archetypes.get(1)).bytes(Cause.LAST_CHUNK)).isEqualTo(28 * 128);
    assertThat(ledger.of(archetypes.get(2)).bytes(Cause.PREFABS)).isEqualTo(8 * 128);
    assertThat(ledger.of(archetypes.get(3)).bytes(Cause.LAST_CHUNK)).isEqualTo(126 * 128);
    assertThat(ledger.of(archetypes.subList(0, 1))).isEqualTo(ledger.of(archetypes.getFirst()));
  }

  @Test
  void prefabsTakeThePlaceOfTheSharedSplitButNotOfHoles() {
    TestCensus census =
        new TestCensus()
            .archetype(SMALL, shared("Team", 4), PREFAB)
            .entities(1, 0)
            .entities(1, 0)
            .entities(1, 1)
            .done();

    assertThat(world(census))
        .isEqualTo(
            ledger(
                Map.of(
                    Cause.DATA, 96,
                    Cause.ENTITY_CAP, 288,
                    Cause.HOLES, 16_384,
                    Cause.PREFABS, 32_384)));
  }

  @Test
  void aSpilledBufferLeavesAllItsInlineRoomIdle() {
    TypeInfo path = buffer("Path", 8, 4);
    Ledger ledger =
        world(
            new TestCensus()
                .archetype(path)
                .lengths(path, Map.of(1, 100, 5, 28))
                .entities(128)
                .done());

    assertThat(ledger)
        .isEqualTo(
            ledger(
                Map.of(
                    Cause.DATA, 128 * 24 + 100 * 8,
                    Cause.IDLE_INLINE, 100 * 24 + 28 * 32,
                    Cause.SPILLED_DATA, 28 * 40,
                    Cause.SPARE_CAPACITY, 28 * 24,
                    Cause.ENTITY_CAP, 128 * 72)));
  }

  @Test
  void blobsAndListsBelongToTheWorldAndPooledChunksToNothing() {
    Census census =
        new TestCensus()
            .add(128, SMALL)
            .with(builder -> builder.outside(new OutsideMemoryData(1, 500, 2, 70, 9)))
            .build();
    WorldLedger ledger = WorldLedger.of(census);

    assertThat(ledger.world().minus(ledger.of(census.archetypes())))
        .isEqualTo(ledger(Map.of(Cause.BLOBS, 500, Cause.NATIVE_LISTS, 70)));
    assertThat(ledger.world().total()).isEqualTo(16_954).isEqualTo(WorldLedger.totalBytes(census));
  }

  @Test
  void anUnknownTypeLeavesTheRestOfTheWorldKnown() {
    Ledger ledger = world(new TestCensus().add(384, SMALL).add(5, TypeData.unknown("0x1f")));

    assertThat(ledger)
        .isEqualTo(
            ledger(Map.of(Cause.DATA, 12_288, Cause.ENTITY_CAP, 36_864, Cause.UNKNOWN, 16_384)));
    assertThat(ledger.knownShare()).isEqualTo(0.75);
  }

  @Test
  void aStatedCapacityExplainsTheFreeRoomOfUnknownTypes() {
    TestCensus census =
        new TestCensus()
            .archetype(TypeData.unknown("0x1f"))
            .with(builder -> builder.capacity(64))
            .chunks(2, 8)
            .done();

    assertThat(world(census))
        .isEqualTo(
            ledger(Map.of(Cause.UNKNOWN, 4_096, Cause.LAST_CHUNK, 12_288, Cause.HOLES, 16_384)));
  }

  @Test
  void whatTheSourceLeavesOutOfBuffersIsUnknown() {
    TestCensus census =
        new TestCensus()
            .archetype(buffer("Path", 8, 4))
            .with(builder -> builder.unattributedHeapBytes(640))
            .entities(128)
            .done();

    assertThat(world(census))
        .isEqualTo(
            ledger(
                Map.of(
                    Cause.DATA, 128 * 24, Cause.ENTITY_CAP, 128 * 72, Cause.UNKNOWN, 4_096 + 640)));
  }

  @Test
  void anotherEnginesChunkSizeIsUsed() {
    ChunkRules rules = new ChunkRules(1_000, 0, 1, 0, ChunkRules.NO_CAP, BufferPolicy.EXACT);
    ArchetypeInfo archetype =
        new ArchetypeBuilder(rules, List.of(data("Part", 300))).chunk(2, 0, List.of()).build();
    Census census = new CensusBuilder("Other", rules).archetypes(List.of(archetype)).build();

    assertThat(WorldLedger.of(census).world())
        .isEqualTo(ledger(Map.of(Cause.DATA, 600, Cause.PADDING, 66, Cause.LAST_CHUNK, 334)));
  }

  @Test
  void betweenTwoCensusesEachCauseIsAStraightLine() {
    List<Census> kept =
        List.of(
            new TestCensus().add(128, SMALL).with(builder -> builder.frame(10)).build(),
            new TestCensus().add(384, SMALL).with(builder -> builder.frame(30)).build());

    assertThat(new LedgerHistory().at(LongStream.of(9, 10, 15, 30, 99), kept))
        .extracting(ledger -> ledger.bytes(Cause.DATA))
        .containsExactly(0L, 4_096L, 6_144L, 12_288L, 12_288L);
  }
}
