package dev.chunkscope.ui.buffers;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.BufferNeeds;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.Census;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Facts;
import dev.chunkscope.ui.controls.Histogram;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Plot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The figures and charts of one buffer type. They are made in the background.
 *
 * @param trimSavesBytes what trimming every buffer would save
 */
record BufferViewModel(BufferUsage usage, Optional<InlineSweep> sweep, long trimSavesBytes) {
  private static final int MAX_BARS = 128;

  static BufferViewModel of(Census census, BufferUsage usage) {
    BufferNeeds needs = new BufferNeeds(usage, census.rules().bufferPolicy());
    return new BufferViewModel(
        usage,
        InlineSweep.of(census.rules(), usage),
        usage.complete() ? usage.heapBytes() - needs.trimmedAt(usage.inlineCapacity()).bytes() : 0);
  }

  List<Facts.Fact> facts() {
    return List.of(
        count("Median", usage.median(), "Half of the buffers are no longer than this."),
        count("p95", usage.p95(), "95% of the buffers are no longer than this."),
        count("Longest", usage.longest(), "The length of the longest buffer."),
        count("Still inline", usage.inline(), "Buffers whose elements are in their chunk."),
        count("Spilled", usage.spilled(), Figure.SPILLED.definition()),
        count("Stranded", usage.stranded(), Figure.STRANDED.definition()),
        new Facts.Fact(
            Figure.SPILLED_BYTES.title(),
            Units.bytes(usage.heapBytes()),
            Figure.SPILLED_BYTES.definition()),
        new Facts.Fact(
            Cause.IDLE_INLINE.label(),
            Units.bytes(usage.idleInlineBytes()),
            Cause.IDLE_INLINE.definition()));
  }

  /** The lengths that one bar of the histogram stands for. */
  int lengthsPerBar() {
    return (int)
        Plot.roundUp(
            Math.ceilDiv(Math.max(usage.longest(), usage.inlineCapacity()) + 1L, MAX_BARS));
  }

  List<Histogram.Bar> lengths() {
    int width = lengthsPerBar();
    long[][] counts = new long[Math.max(usage.longest(), usage.inlineCapacity()) / width + 2][3];
    for (BufferLengths.Group group : usage.lengths().groups()) {
      int state = !group.spilled() ? 0 : group.length() > usage.inlineCapacity() ? 1 : 2;
      counts[group.length() / width][state] += group.count();
    }
    List<Histogram.Bar> bars = new ArrayList<>();
    for (long[] count : counts) {
      long least = (long) bars.size() * width;
      String range =
          Units.count(least) + (width > 1 ? " to " + Units.count(least + width - 1) : "");
      bars.add(
          new Histogram.Bar(
              Units.count(least),
              List.of(
                  new Histogram.Slice(count[0], Ink.DATA),
                  new Histogram.Slice(count[1], Ink.SPILLED_DATA),
                  new Histogram.Slice(count[2], Ink.SPARE_CAPACITY)),
              "Length %s\n%s inline\n%s spilled, of which %s stranded"
                  .formatted(
                      range,
                      Units.count(count[0]),
                      Units.count(count[1] + count[2]),
                      Units.count(count[2]))));
    }
    return bars;
  }

  /** One capacity in a sentence, against the present one. Neither counts holes. */
  String describe(InlineSweep.Step step) {
    InlineSweep.Step now = sweep.orElseThrow().current();
    long change = step.totalBytes() - now.totalBytes();
    String against =
        step.equals(now)
            ? "This is the present capacity."
            : change == 0
                ? "The same memory as now."
                : "%s %s than now."
                    .formatted(Units.bytes(Math.abs(change)), change < 0 ? "less" : "more");
    long likely = sweep.orElseThrow().needs().likelyAt(step.inlineCapacity()).buffers();
    return "Inline %s: %s in all, in %s and %s. %s%s"
        .formatted(
            Units.count(step.inlineCapacity()),
            Units.bytes(step.totalBytes()),
            Units.count(step.chunks(), "chunk"),
            Units.count(step.spilled(), "spilled buffer"),
            against,
            likely > step.spilled()
                ? " Some were longer once, so %s may spill.".formatted(Units.count(likely))
                : "");
  }

  /** Why the user cannot set another inline capacity; empty if they can. */
  String whyFixed() {
    return !usage.type().isBuiltIn()
        ? ""
        : " · %s type: you cannot change its inline capacity"
            .formatted(usage.type().isCSharp() ? "Unity's" : "the engine's");
  }

  private static Facts.Fact count(String name, long value, String definition) {
    return new Facts.Fact(name, Units.count(value), definition);
  }
}
