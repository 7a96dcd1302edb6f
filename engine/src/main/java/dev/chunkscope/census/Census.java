package dev.chunkscope.census;

import dev.chunkscope.census.build.CensusData;
import dev.chunkscope.layout.ChunkRules;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;

/** Where one world's memory is, at one moment. Safe to read from any thread. */
public sealed interface Census permits CensusData {
  /** The world's name. */
  String name();

  /** The number of frames that the world had run. */
  long frame();

  /** The rules by which its chunks are laid out. */
  ChunkRules rules();

  /** Every archetype, empty ones too, in the source's order. */
  List<ArchetypeInfo> archetypes();

  /** The archetype with this {@linkplain ArchetypeInfo#id() id}. */
  Optional<ArchetypeInfo> archetype(String id);

  /** The types of the archetypes, by name. A chunk component also shows as its meta data type. */
  List<TypeInfo> types();

  /** The figures of all archetypes that have entities. */
  Totals totals();

  /** The shared values that chunks hold, by id. */
  List<SharedValue> sharedValues();

  /**
   * The shared value with this id.
   *
   * @throws NoSuchElementException if there is none
   */
  SharedValue sharedValue(int id);

  /** The chunks that hold a shared value. */
  long chunksWith(SharedValue value);

  /** The entities that have a shared value. */
  long entitiesWith(SharedValue value);

  /** What the world holds besides its chunks in use and its heap buffers. */
  OutsideMemory outside();

  /** What systems did in the most recent frames; empty for a world that has not run. */
  Optional<Activity> activity();

  /** Whether this is a scene as baked for a build, which shows the world before play. */
  boolean baked();

  /** What a reader should know about the figures, such as what would supply the unknown ones. */
  List<String> notes();
}
