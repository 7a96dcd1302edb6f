package dev.chunkscope.source;

import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.census.build.Profile;
import dev.chunkscope.source.unity.DamagedScene;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** One world of a source. It belongs to the thread that opened it, which must close it. */
public sealed interface OpenedWorld extends AutoCloseable {
  String name();

  /** Where its memory is now. */
  Census census();

  /** Its source's other worlds that could not be read. */
  default List<DamagedScene> leftOut() {
    return List.of();
  }

  @Override
  void close();

  /** A world of which only the layout is known, with no entity values: a Unity file, a capture. */
  record Described(Census census, List<DamagedScene> leftOut) implements OpenedWorld {
    public Described(Census census) {
      this(census, List.of());
    }

    @Override
    public String name() {
      return census.name();
    }

    @Override
    public void close() {}
  }

  /** A world that is really in memory. */
  sealed interface InMemory extends OpenedWorld {
    World world();

    @Override
    default String name() {
      return world().name();
    }

    @Override
    default Census census() {
      return WorldAccess.censusWithValues(world());
    }

    @Override
    default void close() {
      world().close();
    }
  }

  /** A world with entities but no systems: a snapshot, a sketch. */
  record Stored(World world) implements InMemory {}

  /**
   * A sample.
   *
   * @param restart starts it afresh, in a new world that belongs to the calling thread
   * @param profile of the frames that it has been stepped
   */
  record Running(Simulation simulation, Supplier<Simulation> restart, Profile profile)
      implements InMemory {
    @Override
    public Census census() {
      return CensusBuilder.copy(InMemory.super.census()).profile(Optional.of(profile)).build();
    }

    @Override
    public World world() {
      return simulation.world();
    }
  }
}
