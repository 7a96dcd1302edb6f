package dev.chunkscope.tooling;

import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.component.Struct;
import dev.chunkscope.hook.Hooks;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.census.CensusTaker;
import dev.chunkscope.internal.census.ValueScan;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Bridge;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.text.Units;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Looks into a world without changing it. Only its owner thread may, unless a method says
 * otherwise.
 */
public final class WorldAccess {
  private static final int MAX_ELEMENTS_SHOWN = 1000;

  private WorldAccess() {}

  /**
   * The world's hooks. Any thread may ask.
   *
   * @throws IllegalStateException if the world is closed
   */
  public static Hooks hooksOf(World world) {
    Store store = Bridge.storeOf(world);
    store.guard.checkOpen();
    return store.hooks;
  }

  /** The frames that the world has run. Any thread may ask, and may get an earlier count. */
  public static long frameOf(World world) {
    return Bridge.storeOf(world).counters.frame;
  }

  /** As {@link World#census()}, but without hashing shared values again: for a world in play. */
  public static Census quickCensus(World world) {
    return CensusTaker.take(storeOf(world));
  }

  /**
   * As {@link World#census()}, and reads every entity's values too: for a world that stands still.
   */
  public static Census censusWithValues(World world) {
    return CensusBuilder.copy(world.census())
        .values(Optional.of(ValueScan.of(storeOf(world))))
        .build();
  }

  /** The entities of a chunk, by slot, as a census numbers it; none if there is no such chunk. */
  public static List<Entity> entitiesIn(World world, String archetypeId, int chunk) {
    for (Archetype archetype : storeOf(world).archetypes.all) {
      if (archetype.id().equals(archetypeId) && chunk >= 0 && chunk < archetype.chunks.size()) {
        Chunk found = archetype.chunks.get(chunk);
        return IntStream.range(0, found.count)
            .mapToObj(s -> Bytes.entityOf(found.idAt(s)))
            .toList();
      }
    }
    return List.of();
  }

  /** The values of an entity, which may be a meta entity; empty if it is not alive. */
  public static Optional<EntityDetails> describe(World world, Entity entity) {
    Store store = storeOf(world);
    int place = store.entities.placeOf(Bytes.idOf(entity));
    if (place == EntityTable.NOWHERE) {
      return Optional.empty();
    }
    Chunk chunk = store.chunks.at(place);
    List<EntityDetails.Component> components =
        IntStream.range(0, chunk.archetype.types.length)
            .mapToObj(column -> describe(store, chunk, column, Chunk.slotOf(place)))
            .toList();
    return Optional.of(new EntityDetails(entity, chunk.archetype.id(), components));
  }

  static EntityDetails.Component describe(Store store, Chunk chunk, int column, int slot) {
    StoredType type = chunk.archetype.types[column];
    List<EntityDetails.Field> fields = new ArrayList<>();
    String text = "";
    if (type.kind == ComponentKind.BUFFER) {
      BufferHeader buffer = chunk.buffer(column, slot);
      text =
          "%s of %s, %s"
              .formatted(
                  Units.count(buffer.length()),
                  Units.count(buffer.capacity()),
                  buffer.spilled() ? "spilled" : "inline");
      for (int i = 0; i < Math.min(buffer.length(), MAX_ELEMENTS_SHOWN); i++) {
        Object element =
            type.runtimeAccessor.read(store.buffers.elements(buffer), buffer.offsetOf(i));
        fields.add(new EntityDetails.Field("[" + i + "]", element.toString()));
      }
    } else if (type.kind != ComponentKind.TAG) {
      RuntimeValue value = new Cells(store).readRuntime(chunk, column, slot);
      text = CensusTaker.textOf(value);
      if (!value.isStandIn()) {
        for (Struct.Field field : type.description.struct().orElseThrow().fields()) {
          fields.add(new EntityDetails.Field(field.name(), value.get(field.name()).toString()));
        }
      }
    }
    return new EntityDetails.Component(
        type.info, chunk.isEnabled(column, slot), text, List.copyOf(fields));
  }

  /** The last census has the id already, and working it out again for each archetype is slow. */
  static String idOf(Archetype archetype) {
    return archetype.info == null ? archetype.id() : archetype.info.id();
  }

  static Store storeOf(World world) {
    Store store = Bridge.storeOf(world);
    store.guard.checkOwner();
    return store;
  }
}
