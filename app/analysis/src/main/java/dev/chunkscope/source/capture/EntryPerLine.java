package dev.chunkscope.source.capture;

import tools.jackson.core.JsonGenerator;
import tools.jackson.core.util.MinimalPrettyPrinter;

/**
 * Starts a line for each world, type, shared value and archetype: compact, and still fit for a
 * diff.
 */
final class EntryPerLine extends MinimalPrettyPrinter {
  /** The lists of a world: in the capture, in its list of worlds, in a world. */
  private static final int MAX_BROKEN_LIST_DEPTH = 4;

  @Override
  public void beforeArrayValues(JsonGenerator out) {
    breakLine(out);
  }

  @Override
  public void writeArrayValueSeparator(JsonGenerator out) {
    super.writeArrayValueSeparator(out);
    breakLine(out);
  }

  private static void breakLine(JsonGenerator out) {
    int depth = out.streamWriteContext().getNestingDepth();
    if (depth <= MAX_BROKEN_LIST_DEPTH) {
      out.writeRaw("\n" + " ".repeat(depth));
    }
  }
}
