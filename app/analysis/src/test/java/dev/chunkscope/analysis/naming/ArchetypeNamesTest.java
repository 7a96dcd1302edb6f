package dev.chunkscope.analysis.naming;

import static dev.chunkscope.analysis.TestCensus.PREFAB;
import static dev.chunkscope.analysis.TestCensus.buffer;
import static dev.chunkscope.analysis.TestCensus.data;
import static dev.chunkscope.analysis.TestCensus.shared;
import static dev.chunkscope.analysis.TestCensus.tag;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.analysis.TestCensus;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.TypeData;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchetypeNamesTest {
  private static List<String> names(TestCensus world) {
    Census census = world.build();
    ArchetypeNames names = ArchetypeNames.of(census);
    return census.archetypes().stream().map(names::nameOf).toList();
  }

  @Test
  void aSmallArchetypeIsNamedByAllItsTypes() {
    assertThat(
            names(
                new TestCensus()
                    .add(0, shared("Tint", 4), data("Unit", 120), shared("Team", 4))
                    .add(1, buffer("Waypoint", 12, 32), data("Game.Agent", 96))
                    .add(1, tag("Boss"), PREFAB)
                    .add(1, TypeData.CHUNK_HEADER, data("Bounds", 24))
                    .add(1)))
        .containsExactly(
            "Unit · Team · Tint", "Agent · Waypoint", "Boss (prefab)", "Bounds (meta)", "Entity");
  }

  @Test
  void aLargeArchetypeIsNamedByWhatSetsItApart() {
    TypeInfo transform = data("Unity.Transforms.LocalTransform", 32).withOrigin(Origin.UNITY);
    TypeInfo a = data("A", 40);
    TypeInfo b = data("B", 30);
    TypeInfo c = data("C", 20);
    assertThat(
            names(
                new TestCensus()
                    .add(1, transform, a, b, c, data("Gun", 4))
                    .add(1, transform, a, b, c, data("Sail", 4))
                    .add(1, transform, a, b, c)
                    .add(1, a, b, c)))
        .containsExactly("A · B · Gun", "A · B · Sail", "A · B · C · LocalTransform", "A · B · C");
  }

  @Test
  void membersOfAFamilyShareAStemAndListTheirTags() {
    Census census =
        new TestCensus()
            .combinations(1, data("Enemy", 8), List.of(tag("Frozen"), tag("Burning")))
            .add(1, data("Enemy", 8), PREFAB)
            .build();
    ArchetypeNames names = ArchetypeNames.of(census);

    assertThat(names.byFamily(census.archetypes()))
        .extracting(members -> names.familyOf(members.getFirst()).name())
        .containsExactly("Enemy", "Enemy (prefab)");
    assertThat(names.familyOf(census.archetypes().get(2)).members())
        .extracting(member -> names.nameOf(member))
        .containsExactly("Enemy", "Enemy · Frozen", "Enemy · Burning", "Enemy · Burning · Frozen");
  }

  @Test
  void aNameLeadsWithWhatMarksTheEntityOutAndNeverWithAnEnableableType() {
    assertThat(
            names(
                new TestCensus()
                    .add(1, data("Position", 12), data("Velocity", 12), data("Turret", 4))
                    .add(1, tag("Stunned").withEnableable(true), buffer("Waypoint", 8, 4))
                    .add(1, tag("Marked").withEnableable(true))))
        .containsExactly("Turret · Position · Velocity", "Waypoint", "Marked");
  }

  @Test
  void thousandsOfTagsGiveShortNamesThatStillDiffer() {
    TestCensus world = new TestCensus().add(1, data("Unit", 4));
    for (int last : List.of(4_000, 4_001)) {
      world.add(
          1,
          Stream.concat(
                  Stream.of(data("Unit", 4), tag("Z" + last)),
                  IntStream.range(0, 3_999).mapToObj(n -> tag("T" + n)))
              .toArray(TypeInfo[]::new));
    }

    assertThat(names(world)).doesNotHaveDuplicates().allMatch(name -> name.length() < 130);
    assertThat(names(world).getLast()).startsWith("Unit · T0 · ").contains(" and 3,989 more #");
  }

  @Test
  void typesWithOneShortNameKeepTheirNamespaces() {
    assertThat(names(new TestCensus().add(1, data("Ai.State", 4)).add(1, data("Net.State", 4))))
        .containsExactly("Ai.State", "Net.State");
  }

  @Test
  void namesAreDistinctInRandomWorlds() {
    Random random = new Random(1);
    for (int round = 0; round < 50; round++) {
      TestCensus world = new TestCensus();
      for (int subset : random.ints(60, 0, 1 << 10).distinct().toArray()) {
        world.add(
            1,
            IntStream.range(0, 10)
                .filter(bit -> (subset >> bit & 1) == 1)
                .mapToObj(bit -> bit < 4 ? tag("T" + bit) : data("D" + bit, 4))
                .toArray(TypeInfo[]::new));
      }
      assertThat(names(world)).doesNotHaveDuplicates();
    }
  }

  @Test
  void aTypeIsFoundByEitherNameInAnyCase() {
    TypeLookup types =
        new TypeLookup(List.of(data("Ai.State", 4), data("Net.State", 8), data("Game.Tint", 4)));

    assertThat(types.require("TINT").name()).isEqualTo("Game.Tint");
    assertThat(types.require("net.state").name()).isEqualTo("Net.State");
    assertThatThrownBy(() -> types.require("State")).hasMessageContaining("Ai.State or Net.State");
    assertThatThrownBy(() -> types.require("Tnt")).hasMessageContaining("Did you mean \"Tint\"?");
  }
}
