package dev.chunkscope.analysis.notes;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.OutsideMemoryData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.text.Units;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sentences on what a world's total covers and leaves out. None of them is a finding. */
public final class WorldNotes {
  private static final int MAX_TYPES_NAMED = 3;
  private static final int MAX_BLOB_USES_NAMED = 8;

  /** From this share of the total on, the entity cap is the first thing that a reader sees. */
  private static final double MIN_CAP_SHARE = 0.4;

  private static final double MIN_FIXABLE_SHARE = 0.1;

  private final Diagnosis world;

  private WorldNotes(Diagnosis world) {
    this.world = world;
  }

  /** The notes that follow from the census, and then those that its source wrote. */
  public static List<String> of(Diagnosis world) {
    WorldNotes notes = new WorldNotes(world);
    return Stream.concat(
            Stream.of(onOwnCap(world), notes.onUnknownBytes(), notes.onObjects(), notes.onBlobs())
                .flatMap(Optional::stream),
            world.census().notes().stream())
        .toList();
  }

  /** Says why much of the bar is grey, if the cap on entities is the reason. */
  public static Optional<String> onEntityCap(Ledger ledger) {
    double share = ledger.share(Cause.ENTITY_CAP);
    return share < MIN_CAP_SHARE
        ? Optional.empty()
        : Optional.of(
            "%s of the total is the entity cap: small entities run out of slots before they fill a chunk, which is normal."
                .formatted(Formats.percent(share)));
  }

  /** Names the type whose own maximum leaves much of the world empty, if one does. */
  public static Optional<String> onOwnCap(Diagnosis world) {
    Map<TypeInfo, Long> unused = new LinkedHashMap<>();
    for (ArchetypeInfo archetype : world.census().archetypes()) {
      for (TypeInfo type : archetype.types()) {
        if (type.maxPerChunk().isPresent() && type.maxPerChunk().equals(archetype.capacity())) {
          unused.merge(type, world.ledger().of(archetype).bytes(Cause.ENTITY_CAP), Long::sum);
        }
      }
    }
    return unused.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .filter(
            it -> (double) it.getValue() > MIN_CAP_SHARE * (double) world.ledger().world().total())
        .map(
            it ->
                "%s allows only %s in a chunk, which leaves %s of room unused. That is the type's own setting, so it is no finding."
                    .formatted(
                        world.names().nameOf(it.getKey()),
                        Units.count(it.getKey().maxPerChunk().getAsInt(), "entity"),
                        Units.bytes(it.getValue())));
  }

  /** What to say of a world that has no findings, so that its bar worries nobody. */
  public static String onHealthy(Ledger ledger) {
    boolean fixable =
        (double) ledger.bytes(Cause.Group.FIXABLE) > MIN_FIXABLE_SHARE * (double) ledger.total();
    return onEntityCap(ledger)
        .orElse(
            fixable
                ? "Some room is idle, but no one fix would save enough to be worth making."
                : "Nothing that was checked is worth fixing.");
  }

  private Optional<String> onUnknownBytes() {
    Ledger ledger = world.ledger().world();
    long unknown = ledger.bytes(Cause.UNKNOWN);
    return unknown == 0
        ? Optional.empty()
        : Optional.of(
            "The causes cover %s of the total. The source does not say enough about the other %s."
                .formatted(Formats.percent(ledger.knownShare()), Units.bytes(unknown)));
  }

  /** A chunk holds only an index for an object, whose own size nothing can tell. */
  private Optional<String> onObjects() {
    Set<TypeInfo> inUse = new HashSet<>();
    for (ArchetypeInfo archetype : world.census().archetypes()) {
      for (TypeInfo type : archetype.types()) {
        if (archetype.chunks() > 0 && (isComponentObject(type) || isSharedObject(type))) {
          inUse.add(type);
        }
      }
    }
    StringJoiner kinds = new StringJoiner(" and ");
    list(inUse, WorldNotes::isComponentObject)
        .ifPresent(names -> kinds.add("component objects or companions (" + names + ")"));
    list(inUse, this::isSharedObject)
        .ifPresent(names -> kinds.add("shared values that are objects (" + names + ")"));
    return inUse.isEmpty()
        ? Optional.empty()
        : Optional.of("Not measured, and so not in the total: " + kinds + ".");
  }

  private Optional<String> onBlobs() {
    List<OutsideMemoryData.BlobUse> uses =
        OutsideMemoryData.from(world.census().outside()).blobUses();
    int more = uses.size() - MAX_BLOB_USES_NAMED;
    return uses.isEmpty()
        ? Optional.empty()
        : Optional.of(
            uses.stream()
                .limit(MAX_BLOB_USES_NAMED)
                .map(use -> String.join(" and ", use.types()) + " " + Units.bytes(use.bytes()))
                .collect(
                    Collectors.joining(
                        ", ",
                        "Blobs, by the type that refers to them: ",
                        more > 0 ? " and " + more + " more." : ".")));
  }

  private static boolean isComponentObject(TypeInfo type) {
    return type.is(ComponentKind.MANAGED);
  }

  /** Where sizes are missing anyway, a shared type without one may well be plain data. */
  private boolean isSharedObject(TypeInfo type) {
    return type.is(ComponentKind.SHARED)
        && type.size().isEmpty()
        && world.census().totals().usedBytes().isPresent();
  }

  private Optional<String> list(Set<TypeInfo> types, Predicate<TypeInfo> wanted) {
    List<String> names = types.stream().filter(wanted).map(world.names()::nameOf).sorted().toList();
    int more = names.size() - MAX_TYPES_NAMED;
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            String.join(", ", names.subList(0, Math.min(MAX_TYPES_NAMED, names.size())))
                + (more > 0 ? " and " + Units.count(more) + " more" : ""));
  }
}
