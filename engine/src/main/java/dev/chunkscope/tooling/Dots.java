package dev.chunkscope.tooling;

import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.world.World;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;

/**
 * A world's entities at one moment, each as a dot with two numbers, in storage order. The dots are
 * packed, since there are tens of thousands of them thirty times a second.
 *
 * @param stride 1, or in a world of over {@link #MAX_DOTS} entities, the number that divides the
 *     index of each entity that has a dot. The first matches of a search have one in any case
 * @param matches the entities that pass the search, with a dot or without
 * @param nanos what reading took of the world's thread
 * @param packed {@link #DOT_BYTES} for each dot, little-endian: index, version, x and y as floats,
 *     the number of the search's first comparison as a float, and a byte of flags
 */
public record Dots(
    long frame, int stride, long matches, long nanos, List<Chunk> chunks, ByteBuffer packed) {
  public static final int MAX_DOTS = 250_000;
  public static final int DOT_BYTES = 21;

  static final int X = 8;
  static final int Y = 12;
  static final int FOUND = 16;
  static final int FLAGS = 20;
  static final int SPILLED = 1;
  static final int MATCH = 2;

  /**
   * What to read. An entity that lacks a field has NaN for it.
   *
   * @param pinned the index of an entity that gets a dot whatever the stride; negative for none
   */
  public record Request(
      Optional<FieldName> x, Optional<FieldName> y, List<SearchTerm> search, int pinned) {}

  /**
   * A chunk, whose dots follow those of the chunk before.
   *
   * @param index its place in its archetype, as in a census, which changes as others are freed
   * @param number stays the same for as long as the chunk is in use
   * @param spilled its entities that have a spilled buffer
   * @param sharedValues their ids in a census
   */
  public record Chunk(
      String archetypeId,
      int index,
      int number,
      int entities,
      int capacity,
      int spilled,
      List<Integer> sharedValues,
      int dots) {}

  /** Refuses chunks that have other dots than are packed. */
  public Dots {
    packed = packed.asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
    long dots = 0;
    for (Chunk chunk : chunks) {
      dots += Integer.toUnsignedLong(chunk.dots());
    }
    if (dots * DOT_BYTES != packed.limit()) {
      throw new IllegalArgumentException(dots + " dots cannot take " + packed.limit() + " bytes.");
    }
  }

  /** Reads a world without changing it. Only its owner thread may. */
  public static Dots read(World world, Request request) {
    return new DotReader(WorldAccess.storeOf(world), request).read();
  }

  public int size() {
    return packed.limit() / DOT_BYTES;
  }

  public Entity entity(int dot) {
    return Bytes.entityOf(packed.getLong(dot * DOT_BYTES));
  }

  /** The index of a dot's entity. */
  public int index(int dot) {
    return packed.getInt(dot * DOT_BYTES);
  }

  public float x(int dot) {
    return packed.getFloat(dot * DOT_BYTES + X);
  }

  public float y(int dot) {
    return packed.getFloat(dot * DOT_BYTES + Y);
  }

  /** The number that the search's first comparison looked at; NaN if there is none. */
  public float found(int dot) {
    return packed.getFloat(dot * DOT_BYTES + FOUND);
  }

  /** Whether one of the entity's buffers has left the chunk. */
  public boolean spilled(int dot) {
    return (packed.get(dot * DOT_BYTES + FLAGS) & SPILLED) != 0;
  }

  /** Whether the entity passes the search. With no search, all do. */
  public boolean matches(int dot) {
    return (packed.get(dot * DOT_BYTES + FLAGS) & MATCH) != 0;
  }
}
