package dev.chunkscope.snapshot;

import dev.chunkscope.internal.store.Actor;
import dev.chunkscope.internal.store.Bridge;
import dev.chunkscope.internal.store.Counters;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.layout.BufferPolicy;
import dev.chunkscope.world.World;
import dev.chunkscope.world.WorldOptions;
import java.io.IOException;

/** The world's name, policy and clock, when each system last ran, and the game's version. */
final class WorldSection {
  private WorldSection() {}

  static void write(BlockWriter out, Store store, SnapshotOptions options) throws IOException {
    out.section(Section.WORLD);
    out.putText(store.name);
    out.putText(store.rules.bufferPolicy().name());
    out.putLong(store.counters.frame);
    out.putLong(Double.doubleToLongBits(store.counters.time));
    out.putLong(store.counters.version);
    out.putInt(store.counters.systems.size());
    for (Actor system : store.counters.systems.values()) {
      out.putText(system.name);
      out.putLong(system.lastRun);
    }
    out.section(Section.GAME_VERSION);
    out.putInt(options.version.orElse(store.gameVersion));
  }

  /** Returns an empty world, which holds no memory yet. */
  static World read(BlockReader in, SnapshotOptions options) throws IOException {
    in.section(Section.WORLD);
    String name = in.getText();
    WorldOptions settings =
        WorldOptions.defaults()
            .withBufferPolicy(in.getConstant(BufferPolicy.class))
            .withMemoryBudget(options.memoryBudget);
    World world = new World(name, settings);
    Counters counters = Bridge.storeOf(world).counters;
    counters.frame = in.getLong();
    in.check(counters.frame >= 0, "its frame is negative");
    counters.time = Double.longBitsToDouble(in.getLong());
    counters.version = in.getLong();
    for (int left = in.getCount(12); left > 0; left--) {
      counters.system(in.getText()).lastRun = in.getLong();
    }
    Bridge.storeOf(world).gameVersion = in.optionalSection(Section.GAME_VERSION) ? in.getInt() : 0;
    return world;
  }
}
