package dev.chunkscope.census.build;

import dev.chunkscope.census.TypeInfo;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What only the entities' values can tell. Finding it out reads the whole world, so a census has
 * these facts only if the world stood still.
 *
 * @param contents by type name, for the game's large components and buffers that are not all zero
 * @param unreferenced the native lists and blobs that no entity refers to, by what they hold
 */
public record ValueFacts(Map<String, Contents> contents, List<Unreferenced> unreferenced) {
  /** Contents smaller than this are not compared: a blob would gain little on them. */
  public static final int MIN_LARGE_BYTES = 96;

  /**
   * How often one type's contents repeat.
   *
   * @param distinctBytes one copy of each distinct value
   * @param commonest the entities that have the commonest value that is not all zero
   * @param commonestBytes the size of that value
   */
  public record Contents(
      long entities,
      long distinctValues,
      long distinctBytes,
      long commonest,
      long commonestBytes) {}

  /** What an entity can refer to outside its chunk, and the game must close. */
  public enum Resource {
    NATIVE_LIST,
    BLOB
  }

  /**
   * The open resources of one sort that no entity refers to.
   *
   * @param holds the name of a list's element type, or of a blob's record
   * @param referenced how many others of the sort are referred to
   * @param holders the types that refer to those others
   */
  public record Unreferenced(
      Resource resource,
      String holds,
      long count,
      long bytes,
      long referenced,
      List<TypeInfo> holders) {
    public Unreferenced {
      holders = List.copyOf(holders);
    }
  }

  public ValueFacts {
    contents = Map.copyOf(contents);
    unreferenced = List.copyOf(unreferenced);
  }

  /** How often a type's contents repeat, if they were compared. */
  public Optional<Contents> contentsOf(TypeInfo type) {
    return Optional.ofNullable(contents.get(type.name()));
  }
}
