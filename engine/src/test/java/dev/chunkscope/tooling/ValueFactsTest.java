package dev.chunkscope.tooling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.CensusData;
import dev.chunkscope.census.build.ValueFacts;
import dev.chunkscope.census.build.ValueFacts.Contents;
import dev.chunkscope.census.build.ValueFacts.Resource;
import dev.chunkscope.component.BlobRef;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.ChunkComponent;
import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.component.Shared;
import dev.chunkscope.world.DynamicBuffer;
import dev.chunkscope.world.World;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ValueFactsTest {
  @BufferElement(inlineCapacity = 4)
  record Stop(int x, int y, int z) {}

  record Stats(int speed) {}

  record Species(BlobRef<Stats> stats) {}

  @Shared
  record Faction(BlobRef<Stats> stats) {}

  @ChunkComponent
  record Region(BlobRef<Stats> stats) {}

  record Herd(NativeListRef<Species> members) {}

  @AutoClose private final World world = new World("Values");

  private ValueFacts facts() {
    return CensusData.from(WorldAccess.censusWithValues(world)).values().orElseThrow();
  }

  private void routes(int entities, int length, int x) {
    for (int i = 0; i < entities; i++) {
      DynamicBuffer<Stop> route = world.addBuffer(world.create(), Stop.class);
      for (int stop = 0; stop < length; stop++) {
        route.add(new Stop(0, 0, x));
      }
    }
  }

  @Test
  void equalContentsAreCountedInlineAndSpilledAndZerosAreNeverTheCommonest() {
    routes(50, 9, 0);
    assertThat(facts().contents()).isEmpty();

    routes(30, 9, 7);
    routes(2, 9, 8);
    routes(5, 3, 7);
    assertThat(facts().contents())
        .isEqualTo(Map.of("Stop", new Contents(87, 4, (9 + 9 + 9 + 3) * 12, 30, 9 * 12)));
  }

  @Test
  void aBlobIsReferredToFromDataSharedValuesChunksAndListsThatAreThemselvesReferredTo() {
    world.create(new Species(world.blobs().create(new Stats(1))));
    world.create(new Faction(world.blobs().create(new Stats(2))));
    world.set(world.create(Region.class), new Region(world.blobs().create(new Stats(3))));
    NativeListRef<Species> kept = world.nativeLists().create(Species.class);
    world
        .nativeLists()
        .open(kept, Species.class)
        .add(new Species(world.blobs().create(new Stats(4))));
    world.create(new Herd(kept));
    assertThat(facts().unreferenced()).isEmpty();

    NativeListRef<Species> lost = world.nativeLists().create(Species.class);
    world
        .nativeLists()
        .open(lost, Species.class)
        .add(new Species(world.blobs().create(new Stats(5))));

    assertThat(facts().unreferenced())
        .satisfiesExactly(
            lists -> {
              assertThat(lists.resource()).isEqualTo(Resource.NATIVE_LIST);
              assertThat(lists.holds()).isEqualTo("Species");
              assertThat(lists.count()).isOne();
              assertThat(lists.bytes()).isEqualTo(8 * 8);
              assertThat(lists.holders()).extracting(TypeInfo::name).containsExactly("Herd");
            },
            blobs -> {
              assertThat(blobs.holds()).isEqualTo("Stats");
              assertThat(blobs.count()).isOne();
              assertThat(blobs.referenced()).isEqualTo(4);
            });
  }

  @Test
  void aPlainCensusReadsNoValues() {
    routes(3, 9, 7);
    assertThat(CensusData.from(world.census()).values()).isEmpty();
  }
}
