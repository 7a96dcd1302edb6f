package dev.chunkscope.analysis.diff;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Works out what one pair's row says. */
final class RowWriter {
  /** A change in packing under this share is the rounding of a changed count. */
  private static final double MAX_NOISE_SHARE = 0.02;

  private final Pair pair;
  private final ArchetypeNames oldNames;
  private final ArchetypeNames newNames;
  private final ChunkRules rules;
  private final Totals before;
  private final Totals after;
  private final Ledger causes;

  RowWriter(Pair pair, Diagnosis was, Diagnosis is) {
    this.pair = pair;
    oldNames = was.names();
    newNames = is.names();
    rules = was.census().rules();
    causes = is.ledger().of(pair.after()).minus(was.ledger().of(pair.before()));
    before = Totals.of(pair.before());
    after = Totals.of(pair.after());
  }

  DiffRow row(Blame blame) {
    List<String> typeChanges = pair.hasBothSides() ? typeChanges() : List.of();
    return new DiffRow(
        name(),
        kind(typeChanges),
        List.copyOf(pair.before()),
        List.copyOf(pair.after()),
        before,
        after,
        typeChanges,
        causes,
        after.chunks() > before.chunks() ? blame.of(pair.after()) : Optional.empty(),
        bytesFromEntities());
  }

  private String name() {
    List<ArchetypeInfo> side = pair.before().isEmpty() ? pair.after() : pair.before();
    ArchetypeNames names = pair.before().isEmpty() ? newNames : oldNames;
    ArchetypeInfo largest =
        Collections.max(side, Comparator.comparingLong(ArchetypeInfo::entities));
    return side.size() == 1 ? names.nameOf(largest) : names.familyOf(largest).label();
  }

  private DiffRow.Kind kind(List<String> typeChanges) {
    if (!pair.hasBothSides()) {
      return pair.before().isEmpty() ? DiffRow.Kind.ADDED : DiffRow.Kind.REMOVED;
    }
    if (before.archetypes() != after.archetypes()) {
      return before.archetypes() > after.archetypes() ? DiffRow.Kind.MERGED : DiffRow.Kind.SPLIT;
    }
    return before.equals(after) && typeChanges.isEmpty()
        ? DiffRow.Kind.UNCHANGED
        : DiffRow.Kind.CHANGED;
  }

  /** Types that changed alike share a line: "Burning, Frozen: now enableable". */
  private List<String> typeChanges() {
    if (pair.before().size() == 1
        && pair.after().size() == 1
        && pair.before().getFirst().types().equals(pair.after().getFirst().types())) {
      return List.of();
    }
    Map<String, TypeInfo> was = typesOf(pair.before());
    Map<String, TypeInfo> is = typesOf(pair.after());
    Map<String, List<String>> byChange = new LinkedHashMap<>();
    was.forEach(
        (name, old) -> {
          TypeInfo now = is.get(name);
          for (String change : now == null ? List.of("removed") : differences(old, now)) {
            byChange.computeIfAbsent(change, _ -> new ArrayList<>()).add(oldNames.nameOf(old));
          }
        });
    is.keySet().removeAll(was.keySet());
    is.values()
        .forEach(
            now ->
                byChange
                    .computeIfAbsent("added", _ -> new ArrayList<>())
                    .add(newNames.nameOf(now)));
    return byChange.entrySet().stream()
        .map(change -> String.join(", ", change.getValue()) + ": " + change.getKey())
        .toList();
  }

  private static Map<String, TypeInfo> typesOf(List<ArchetypeInfo> archetypes) {
    Map<String, TypeInfo> types = new HashMap<>();
    archetypes.forEach(it -> it.types().forEach(type -> types.putIfAbsent(type.name(), type)));
    return new TreeMap<>(types);
  }

  private static List<String> differences(TypeInfo old, TypeInfo now) {
    List<String> changes = new ArrayList<>();
    if (old.kind().isPresent() && now.kind().isPresent() && !old.kind().equals(now.kind())) {
      changes.add(old.kind().get().label() + " → " + now.kind().get().label());
    }
    difference(old.size(), now.size()).ifPresent(sizes -> changes.add(sizes + " B"));
    difference(old.inlineCapacity(), now.inlineCapacity())
        .ifPresent(capacities -> changes.add("inline " + capacities));
    if (old.enableable() != now.enableable()) {
      changes.add(now.enableable() ? "now enableable" : "no longer enableable");
    }
    return changes;
  }

  private static Optional<String> difference(OptionalInt old, OptionalInt now) {
    return old.isEmpty() || now.isEmpty() || old.equals(now)
        ? Optional.empty()
        : Optional.of(Units.count(old.getAsInt()) + " → " + Units.count(now.getAsInt()));
  }

  /** What the new number of entities would take if they were packed as the old ones, less that. */
  private long bytesFromEntities() {
    if (Stream.concat(pair.before().stream(), pair.after().stream())
        .allMatch(ArchetypeInfo::isMeta)) {
      return 0; // Meta entities stand for chunks, so their number is a matter of packing.
    }
    long entities = entitiesAfter();
    if (!pair.hasBothSides() || entities == before.entities()) {
      return pair.hasBothSides()
          ? 0
          : WorldLedger.totalBytes(after) - WorldLedger.totalBytes(before);
    }
    double growth = (double) entities / before.entities();
    long chunks = Math.max(1, Math.round(before.chunks() * growth));
    OptionalInt capacity = pair.before().getFirst().capacity();
    if (capacity.isPresent()
        && before.chunks() == Math.ceilDiv(before.entities(), capacity.getAsInt())) {
      chunks = Math.ceilDiv(entities, capacity.getAsInt()); // Tightly packed, so exactly known.
    }
    long expected =
        (chunks - before.chunks()) * rules.chunkBytes()
            + Math.round(before.heapBufferBytes() * (growth - 1));
    long actual = WorldLedger.totalBytes(after) - WorldLedger.totalBytes(before);
    boolean noise =
        (double) Math.abs(actual - expected)
            <= MAX_NOISE_SHARE * (double) WorldLedger.totalBytes(before);
    return noise && (actual == 0 || (actual < 0) == (growth < 1)) ? actual : expected;
  }

  /** The halves of a split entity count as one. */
  private long entitiesAfter() {
    if (pair.after().size() > pair.before().size()) {
      Set<String> original = typesOf(pair.before()).keySet();
      Map<String, Long> holders = new HashMap<>();
      for (ArchetypeInfo part : pair.after()) {
        part.types().stream()
            .filter(type -> type.bytesPerEntity().orElse(1) > 0 && original.contains(type.name()))
            .forEach(type -> holders.merge(type.name(), part.entities(), Long::sum));
      }
      return holders.values().stream().max(Long::compare).orElse(after.entities());
    }
    return after.entities();
  }
}
