package dev.chunkscope.analysis.plan;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.ChunkRules;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A world's clusters, and which of them each candidate reaches. */
final class SearchSpace {
  final Candidates candidates;
  final ChunkRules rules;
  final List<Cluster> clusters;

  /** By switch, and by buffer: the numbers of the clusters that it reaches. */
  final List<BitSet> reachOfSwitch = new ArrayList<>();

  final List<BitSet> reachOfBuffer = new ArrayList<>();

  /** The work done so far, in about the time that it takes to lay one column out. */
  long work;

  SearchSpace(Candidates candidates, ChunkRules rules) {
    this.candidates = candidates;
    this.rules = rules;
    Numbers numbers = new Numbers(candidates);
    Map<String, Integer> bits = new HashMap<>();
    Map<BitSet, Cluster> byOtherTypes = new LinkedHashMap<>();
    for (ArchetypeInfo archetype : candidates.archetypes) {
      BitSet others = new BitSet();
      for (TypeInfo type : archetype.types()) {
        if (numbers.ofTag(type).isEmpty()) {
          String name = type.is(ComponentKind.CHUNK) ? "chunk " + type.name() : type.name();
          others.set(bits.computeIfAbsent(name, _ -> bits.size()));
        }
      }
      byOtherTypes.computeIfAbsent(others, _ -> new Cluster(archetype, numbers)).add(archetype);
    }
    clusters = List.copyOf(byOtherTypes.values());
    candidates.switches.forEach(_ -> reachOfSwitch.add(new BitSet()));
    candidates.buffers.forEach(_ -> reachOfBuffer.add(new BitSet()));
    for (int number = 0; number < clusters.size(); number++) {
      Cluster cluster = clusters.get(number);
      for (int reaching : cluster.switches.stream().toArray()) {
        reachOfSwitch.get(reaching).set(number);
      }
      for (int buffer : cluster.buffers) {
        reachOfBuffer.get(buffer).set(number);
      }
    }
  }

  /** The clusters that any of these switches reaches. */
  BitSet reachOf(BitSet switches) {
    BitSet reach = new BitSet();
    switches.stream().forEach(number -> reach.or(reachOfSwitch.get(number)));
    return reach;
  }
}
