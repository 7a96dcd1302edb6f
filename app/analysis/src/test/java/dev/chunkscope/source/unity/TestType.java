package dev.chunkscope.source.unity;

/**
 * A type as a {@link TestScene} lays it out.
 *
 * @param elementBytes 0 unless it is a buffer
 */
record TestType(long hash, int bytes, int elementBytes, boolean chunkComponent) {
  static TestType data(long hash, int bytes) {
    return new TestType(hash, bytes, 0, false);
  }

  static TestType buffer(long hash, int elementBytes, int inline) {
    return new TestType(hash, 16 + inline * elementBytes, elementBytes, false);
  }

  TestType perChunk() {
    return new TestType(hash, 0, 0, true);
  }

  int inline() {
    return (bytes - 16) / elementBytes;
  }
}
