package dev.chunkscope.analysis.plan;

import dev.chunkscope.analysis.columns.ColumnSweep;
import dev.chunkscope.layout.ChunkLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** One choice among the candidates, and what the world weighs with it. It never changes. */
final class Combination {
  /** The chunks of a cluster whose entities no longer fit: more than any world has. */
  private static final long DOES_NOT_FIT = 1L << 32;

  private static final int WORK_PER_SEGMENT = 16;
  private static final int WORK_PER_CLUSTER = 100;

  private final SearchSpace space;
  private final BitSet on;
  private final int[] options;

  /** By cluster. */
  private final List<List<Cluster.Segments>> segments;

  private final long[] chunks;

  /** Chunks without holes and spilled buffers, in bytes, and a weight for each edit. */
  final long weight;

  private Combination(
      SearchSpace space,
      BitSet on,
      int[] options,
      List<List<Cluster.Segments>> segments,
      long[] chunks,
      BitSet recount) {
    this.space = space;
    this.on = on;
    this.options = options;
    this.segments = segments;
    this.chunks = chunks;
    recount.stream().forEach(cluster -> chunks[cluster] = countChunks(cluster));
    long sum = Arrays.stream(chunks).sum() * space.rules.chunkBytes();
    for (int buffer = 0; buffer < options.length; buffer++) {
      sum += space.candidates.buffers.get(buffer).weights[options[buffer]];
    }
    weight = sum + on.cardinality() * space.candidates.editWeight;
    space.work += chunks.length + WORK_PER_CLUSTER;
  }

  /** No switch on, and every inline capacity as it is. */
  static Combination present(SearchSpace space) {
    BitSet all = new BitSet();
    all.set(0, space.clusters.size());
    return new Combination(
        space,
        new BitSet(),
        space.candidates.buffers.stream().mapToInt(buffer -> buffer.present).toArray(),
        space.clusters.stream().map(cluster -> cluster.segmentsWith(new BitSet())).toList(),
        new long[space.clusters.size()],
        all);
  }

  static Combination lighter(Combination kept, Combination tried) {
    return tried.weight < kept.weight ? tried : kept;
  }

  /** The switches that are on. */
  BitSet on() {
    return (BitSet) on.clone();
  }

  int optionOf(int buffer) {
    return options[buffer];
  }

  /** The same, with these switches on or off. */
  Combination with(BitSet switches, boolean nowOn) {
    BitSet next = on();
    switches.stream().forEach(number -> next.set(number, nowOn));
    BitSet flipped = on();
    flipped.xor(next);
    if (flipped.isEmpty()) {
      return this;
    }
    BitSet reach = space.reachOf(flipped);
    List<List<Cluster.Segments>> merged = new ArrayList<>(segments);
    for (int number : reach.stream().toArray()) {
      Cluster cluster = space.clusters.get(number);
      merged.set(number, cluster.segmentsWith(next));
      space.work += WORK_PER_CLUSTER + (long) WORK_PER_SEGMENT * cluster.size();
    }
    return new Combination(
        space, next, options, Collections.unmodifiableList(merged), chunks.clone(), reach);
  }

  Combination flipped(int number) {
    BitSet one = new BitSet();
    one.set(number);
    return with(one, !on.get(number));
  }

  Combination withOption(int buffer, int option) {
    if (options[buffer] == option) {
      return this;
    }
    int[] next = options.clone();
    next[buffer] = option;
    return new Combination(
        space, on, next, segments, chunks.clone(), space.reachOfBuffer.get(buffer));
  }

  /** The same, with the lightest option of one buffer. Of equals, it spills the fewest bytes. */
  Combination withBestOption(int buffer) {
    BufferOptions choices = space.candidates.buffers.get(buffer);
    ColumnSweep sweep = new ColumnSweep(space.rules, choices.columnBytes);
    for (int cluster : space.reachOfBuffer.get(buffer).stream().toArray()) {
      for (Cluster.Segments alike : segments.get(cluster)) {
        ChunkLayout others = layOut(cluster, alike, buffer);
        sweep.add(others, alike.sizes);
        space.work += choices.columnBytes.length + 8L * others.columns();
      }
    }
    long[] counts = sweep.chunks();
    int best = options[buffer];
    long least = Long.MAX_VALUE;
    for (int option = 0; option < counts.length; option++) {
      long total = counts[option] * space.rules.chunkBytes() + choices.weights[option];
      if (total < least) {
        best = option;
        least = total;
      }
    }
    return withOption(buffer, best);
  }

  private long countChunks(int cluster) {
    long count = 0;
    for (Cluster.Segments alike : segments.get(cluster)) {
      int capacity = layOut(cluster, alike, -1).capacity();
      count += capacity == 0 ? DOES_NOT_FIT : alike.sizes.chunks(capacity);
    }
    return count;
  }

  private ChunkLayout layOut(int number, Cluster.Segments alike, int bufferLeftOut) {
    Cluster cluster = space.clusters.get(number);
    int[] columns = Arrays.copyOf(alike.columns, alike.columns.length + cluster.buffers.length);
    int at = alike.columns.length;
    for (int buffer : cluster.buffers) {
      BufferOptions choices = space.candidates.buffers.get(buffer);
      columns[at++] = buffer == bufferLeftOut ? 0 : choices.columnBytes[options[buffer]];
    }
    space.work += 8L * columns.length;
    return space.rules.layOut(cluster.cap, columns);
  }
}
