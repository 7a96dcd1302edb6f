package dev.chunkscope.component;

/**
 * Where an entity is in the world: a 4 × 4 matrix by columns, which is copied to its companion.
 *
 * @param right the x axis
 * @param up the y axis
 * @param forward the z axis
 * @param position the translation
 */
public record LocalToWorld(Float4 right, Float4 up, Float4 forward, Float4 position) {
  /** At the origin, neither turned nor scaled. */
  public static final LocalToWorld IDENTITY = at(0, 0, 0);

  /**
   * One column of the matrix.
   *
   * @param x its first row
   * @param y its second row
   * @param z its third row
   * @param w its fourth row
   */
  public record Float4(float x, float y, float z, float w) {}

  /** At a position, neither turned nor scaled. */
  public static LocalToWorld at(float x, float y, float z) {
    return new LocalToWorld(
        new Float4(1, 0, 0, 0),
        new Float4(0, 1, 0, 0),
        new Float4(0, 0, 1, 0),
        new Float4(x, y, z, 1));
  }
}
