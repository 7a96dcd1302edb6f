package dev.chunkscope.tooling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.Enableable;
import dev.chunkscope.component.Entity;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.tooling.SearchTerm.Comparison;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DotsTest {
  record Place(float x, float y) {}

  record Health(int points) {}

  @Enableable
  record Stunned() {}

  @BufferElement(inlineCapacity = 1)
  record Item(int number) {}

  private static final FieldName X = new FieldName("Place", "x");
  private static final FieldName POINTS = new FieldName("Health", "points");

  private final World world = new World("Dotted");

  @AfterEach
  void closeWorld() {
    world.close();
  }

  @Test
  void eachEntityHasADotInItsChunkAndNaNForWhatItLacks() {
    List<Entity> placed =
        IntStream.range(0, 130).mapToObj(i -> world.create(new Place(i, -i))).toList();
    Entity hoarder = world.create(new Health(5), Item.class);
    world.buffer(hoarder, Item.class).add(new Item(1));
    world.buffer(hoarder, Item.class).add(new Item(2));

    Dots dots = read();

    assertThat(dots.chunks())
        .extracting(Dots.Chunk::index, Dots.Chunk::dots, Dots.Chunk::spilled)
        .containsExactly(tuple(0, 128, 0), tuple(1, 2, 0), tuple(0, 1, 1));
    assertThat(dots.entity(129)).isEqualTo(placed.getLast());
    assertThat(List.of(dots.x(129), dots.y(129))).containsExactly(129f, -129f);
    assertThat(dots.x(130)).isNaN();
    assertThat(IntStream.range(0, dots.size()).filter(dots::spilled)).containsExactly(130);
  }

  @Test
  void aSearchFindsWhatPassesEveryTerm() {
    Entity weak = world.create(new Place(0.1f, 0), new Health(9), Stunned.class);
    Entity awake = world.create(new Place(Float.NaN, 0), new Health(3), Stunned.class);
    Entity strong = world.create(new Health(10));
    world.create(new Place(7, 7));
    world.setEnabled(awake, Stunned.class, false);
    SearchTerm low = new SearchTerm.Compares(POINTS, Comparison.LESS, 10);

    assertThat(matchesOf(low)).containsExactly(weak, awake);
    assertThat(matchesOf(low, new SearchTerm.Has("Stunned"))).containsExactly(weak);
    assertThat(matchesOf(new SearchTerm.Compares(POINTS, Comparison.OTHER, 3)))
        .containsExactly(weak, strong);
    assertThat(matchesOf(new SearchTerm.Compares(X, Comparison.EQUAL, 0.1))).containsExactly(weak);
    assertThat(matchesOf(new SearchTerm.Compares(X, Comparison.EQUAL, Double.NaN)))
        .containsExactly(awake);
  }

  @Test
  void aLargeWorldIsThinnedButKeepsItsMatchesAndItsPinnedEntity() {
    List<Entity> all = world.instantiate(world.create(new Health(100)), Dots.MAX_DOTS + 9);
    world.set(all.get(2), new Health(1));
    SearchTerm low = new SearchTerm.Compares(POINTS, Comparison.LESS, 10);

    Dots dots =
        Dots.read(world, new Dots.Request(Optional.empty(), Optional.empty(), List.of(low), 7));

    assertThat(dots.stride()).isEqualTo(2);
    assertThat(dots.matches()).isOne();
    assertThat(dots.size()).isEqualTo((Dots.MAX_DOTS + 10) / 2 + 2);
    assertThat(IntStream.range(0, dots.size()).map(dots::index).filter(it -> it % 2 == 1))
        .containsExactly(3, 7);
  }

  @Test
  void theFieldsAreListedWithHowFarTheySpread() {
    world.create(new Place(1, 5), new Health(3));
    world.create(new Place(11, 5));

    assertThat(NumberField.allIn(world))
        .extracting(it -> it.name().toString(), NumberField::entities, NumberField::spread)
        .containsExactly(
            tuple("Health.points", 1L, 0.0), tuple("Place.x", 2L, 10.0), tuple("Place.y", 2L, 0.0));
  }

  @Test
  void lookingChangesNothing(@TempDir Path folder) throws IOException {
    Entity entity = world.create(new Place(1, 5), new Health(3), Item.class);
    Simulation game = new Simulation(world).add("Idle", _ -> {});
    game.update(1);
    Snapshots.save(world, folder.resolve("before"));

    assertThat(matchesOf(new SearchTerm.Has("Item"))).containsExactly(entity);
    assertThat(NumberField.allIn(world)).hasSize(3);
    assertThat(FollowedEntity.follow(world, entity, true).slot()).isPresent();

    Snapshots.save(world, folder.resolve("after"));
    assertThat(folder.resolve("after")).hasSameBinaryContentAs(folder.resolve("before"));
  }

  private Dots read(SearchTerm... search) {
    return Dots.read(
        world,
        new Dots.Request(
            Optional.of(X), Optional.of(new FieldName("Place", "y")), List.of(search), -1));
  }

  private List<Entity> matchesOf(SearchTerm... search) {
    Dots dots = read(search);
    return IntStream.range(0, dots.size()).filter(dots::matches).mapToObj(dots::entity).toList();
  }
}
