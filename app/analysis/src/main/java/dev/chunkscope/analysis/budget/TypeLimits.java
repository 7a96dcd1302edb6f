package dev.chunkscope.analysis.budget;

import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.usage.SharedUsage;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** Checks the limits on types: their sizes, their shared values and their spills. */
final class TypeLimits {
  /** Of many archetypes under the least capacity, the largest are named and the rest counted. */
  private static final int MAX_NAMED = 10;

  /** What a shared type is once it has been fixed. */
  private static final Set<ComponentKind> UNSHARED =
      Set.of(ComponentKind.DATA, ComponentKind.TAG, ComponentKind.CHUNK);

  private final Audit audit;

  TypeLimits(Audit audit) {
    this.audit = audit;
  }

  void check(Limit.MinCapacity limit) {
    List<ArchetypeInfo> under = new ArrayList<>();
    int waived = 0;
    for (ArchetypeInfo archetype : audit.largestFirst) {
      if (archetype.capacity().orElse(limit.capacity()) < limit.capacity()) {
        Optional<String> reason =
            audit.waivers.reasonFor(RuleId.LARGE_ENTITIES, List.of(), List.of(archetype));
        if (reason.isEmpty()) {
          under.add(archetype);
        } else if (waived++ < MAX_NAMED) {
          audit.waive(limit, lowCapacity(archetype, limit), reason.get());
        }
      }
    }
    under.stream().limit(MAX_NAMED).forEach(it -> audit.breach(limit, lowCapacity(it, limit)));
    if (under.size() > MAX_NAMED) {
      Totals more = Totals.of(under.subList(MAX_NAMED, under.size()));
      audit.breach(
          limit,
          "Also under it: %s, with %s."
              .formatted(Units.count(more.archetypes(), "archetype"), Audit.cost(more)));
    }
    for (ArchetypeInfo archetype : audit.largestFirst) {
      if (archetype.capacity().isEmpty()) {
        throw audit.unknown(limit, "the capacity of " + audit.names.nameOf(archetype));
      }
    }
  }

  void check(Limit.MaxSharedValues limit) {
    Optional<TypeInfo> type = type(limit, limit.type(), ComponentKind.SHARED, UNSHARED);
    for (SharedUsage usage : SharedUsage.of(audit.world)) {
      if (type.equals(Optional.of(usage.type()))) {
        int values =
            usage
                .distinctValues()
                .orElseThrow(() -> audit.unknown(limit, "the values of " + limit.type()));
        if (values > limit.values()) {
          audit.breach(
              limit,
              "%s has %s, over the limit of %s.%s"
                  .formatted(
                      audit.names.nameOf(usage.type()),
                      Units.count(values, "value"),
                      Units.count(limit.values()),
                      costOf(usage.costChunks())));
        }
      }
    }
  }

  void check(Limit.MaxSpillPercent limit) {
    Optional<TypeInfo> type =
        type(limit, limit.type(), ComponentKind.BUFFER, Set.of())
            .filter(
                buffer -> audit.largestFirst.stream().anyMatch(it -> it.types().contains(buffer)));
    if (type.isEmpty()) {
      return;
    }
    BufferUsage usage =
        BufferUsage.of(audit.world).stream()
            .filter(it -> it.type().equals(type.get()) && it.complete())
            .findFirst()
            .orElseThrow(() -> audit.unknown(limit, "the lengths of " + limit.type()));
    if (Audit.exceeds(usage.spilled(), usage.buffers(), limit.percent())) {
      audit.breach(
          limit,
          "%s of the %s buffers have spilled (%s of %s), over the limit of %s. They take %s outside the chunks."
              .formatted(
                  Audit.percent((double) usage.spilled() / usage.buffers()),
                  audit.names.nameOf(usage.type()),
                  Units.count(usage.spilled()),
                  Units.count(usage.buffers()),
                  Audit.percent(limit.percent() / 100),
                  Units.bytes(usage.heapBytes())));
    }
  }

  private String lowCapacity(ArchetypeInfo archetype, Limit.MinCapacity limit) {
    String largest =
        archetype.types().stream()
            .filter(type -> type.bytesPerEntity().orElse(0) > 0)
            .max(Comparator.comparingInt(type -> type.bytesPerEntity().getAsInt()))
            .map(
                it ->
                    " Its largest type is %s, at %s B."
                        .formatted(
                            audit.names.nameOf(it), Units.count(it.bytesPerEntity().getAsInt())))
            .orElse("");
    return "%s has a capacity of %s, under the limit of %s, and takes %s.%s"
        .formatted(
            audit.names.nameOf(archetype),
            archetype.capacity().getAsInt(),
            limit.capacity(),
            Audit.cost(archetype.totals()),
            largest);
  }

  private String costOf(OptionalLong chunks) {
    return chunks.isEmpty()
        ? ""
        : " It alone costs %s (%s)."
            .formatted(
                Units.count(chunks.getAsLong(), "chunk"),
                Units.bytes(chunks.getAsLong() * audit.world.rules().chunkBytes()));
  }

  /**
   * The type that a limit is about; empty if this world lacks it, or it is of a kind that passes.
   */
  private Optional<TypeInfo> type(
      Limit limit, String name, ComponentKind kind, Set<ComponentKind> passing) {
    Optional<TypeInfo> type = audit.types.find(audit.world, name, limit.place());
    if (type.isEmpty()) {
      if (audit.world.types().stream()
          .anyMatch(it -> !it.isNamed() && (it.kind().isEmpty() || it.is(kind)))) {
        throw audit.unknown(limit, "which of its types is " + name);
      }
      return type;
    }
    ComponentKind actual =
        type.get().kind().orElseThrow(() -> audit.unknown(limit, "the kind of " + name));
    if (actual != kind && !passing.contains(actual)) {
      throw Audit.error(
          limit,
          "%s is a %s component, not a %s one."
              .formatted(audit.names.nameOf(type.get()), actual.label(), kind.label()));
    }
    return type.filter(_ -> actual == kind);
  }
}
