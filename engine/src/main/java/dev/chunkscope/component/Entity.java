package dev.chunkscope.component;

/**
 * A handle to an entity. It stays dead once the entity is destroyed, even after its index is
 * reused.
 *
 * @param index the entity's place in its world's table
 * @param version which of the entities that have had this index it is, from 1
 */
public record Entity(int index, int version) {
  /** No entity: what a reference field holds until it is set. */
  public static final Entity NONE = new Entity(0, 0);

  @Override
  public String toString() {
    return equals(NONE) ? "none" : index + ":" + Integer.toUnsignedString(version);
  }
}
