package dev.chunkscope.internal.migration;

/** A saved value has no place in its new type. The message is a clause that says why. */
final class DataLoss extends RuntimeException {
  DataLoss(String why) {
    super(why);
  }
}
