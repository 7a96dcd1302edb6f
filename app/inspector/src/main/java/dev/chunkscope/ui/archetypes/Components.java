package dev.chunkscope.ui.archetypes;

import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.archetypes.DetailViewModel.Component;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Sorts one archetype's types into the lists of the detail pane. */
final class Components {
  private final AnalysedCensus analysed;
  private final ArchetypeInfo archetype;

  Components(AnalysedCensus analysed, ArchetypeInfo archetype) {
    this.analysed = analysed;
    this.archetype = archetype;
  }

  /** The types that have a column, and tags, largest first; and the id, which has a column too. */
  List<Component> inChunk() {
    List<Component> lines =
        new ArrayList<>(
            archetype.types().stream()
                .filter(type -> !isExternal(type))
                .sorted(Comparator.comparingInt(type -> -type.bytesPerEntity().orElse(-1)))
                .map(type -> line(analysed, type, size(type)))
                .toList());
    int idBytes = analysed.census().rules().entityIdBytes();
    int larger =
        (int)
            archetype.types().stream()
                .filter(type -> type.bytesPerEntity().orElse(0) >= idBytes && !isExternal(type))
                .count();
    lines.add(
        larger,
        new Component(
            Icon.ID, "Entity id", Units.bytes(idBytes), "Every entity has one.", Optional.empty()));
    return DetailViewModel.shortened(lines);
  }

  List<Component> external() {
    return archetype.types().stream()
        .filter(Components::isExternal)
        .map(type -> line(analysed, type, externalFigure(type)))
        .toList();
  }

  List<Component> spills() {
    List<Component> lines = new ArrayList<>();
    for (BufferLengths lengths : archetype.buffers()) {
      String figure =
          lengths.spilled() == 0
              ? "all inline"
              : "%s spilled · %s"
                  .formatted(Units.count(lengths.spilled()), Units.bytes(lengths.heapBytes()));
      lines.add(line(analysed, lengths.type(), figure));
    }
    return lines;
  }

  static Component line(AnalysedCensus analysed, TypeInfo type, String figure) {
    StringJoiner tip = new StringJoiner("\n").add(type.name());
    tip.add("Kind: " + type.kind().map(ComponentKind::label).orElse(Formats.UNKNOWN));
    type.inlineCapacity()
        .ifPresent(
            inline ->
                tip.add(
                    "A 16 B header and %s inline, of %s each"
                        .formatted(
                            Units.count(inline, "element"),
                            Formats.of(Formats.widen(type.size()), Units::bytes))));
    type.maxPerChunk().ifPresent(most -> tip.add("At most " + most + " entities to a chunk"));
    if (type.enableable()) {
      tip.add("Enableable");
    }
    if (type.isCleanup()) {
      tip.add("Cleanup: it stays when its entity is destroyed");
    }
    type.assembly().ifPresent(assembly -> tip.add("Assembly: " + assembly));
    if (type.isBuiltIn()) {
      tip.add((type.isCSharp() ? "Unity's" : "The engine's") + " own type, which you cannot edit");
    } else if (type.assembly().isPresent()) {
      tip.add("Your type");
    }
    Optional<Place> link =
        type.is(ComponentKind.SHARED)
            ? Optional.of(new Place.SharedType(type.name()))
            : type.is(ComponentKind.BUFFER)
                ? Optional.of(new Place.BufferType(type.name()))
                : Optional.empty();
    return new Component(
        Icon.of(type),
        analysed.names().nameOf(type),
        type.assembly().orElse(""),
        figure,
        tip.toString(),
        link);
  }

  private static boolean isExternal(TypeInfo type) {
    return type.is(ComponentKind.SHARED) || type.is(ComponentKind.CHUNK);
  }

  private static String size(TypeInfo type) {
    return type.is(ComponentKind.TAG)
        ? "tag"
        : Formats.of(Formats.widen(type.bytesPerEntity()), Units::bytes);
  }

  private String externalFigure(TypeInfo type) {
    if (type.is(ComponentKind.CHUNK)) {
      return "one for each chunk";
    }
    if (archetype.segments().isEmpty()) {
      return "shared";
    }
    int position = archetype.sharedTypes().indexOf(type);
    long values =
        IntStream.range(0, archetype.segments().getAsInt())
            .map(segment -> archetype.sharedValuesOf(segment).get(position))
            .distinct()
            .count();
    return Units.count(values, "shared value");
  }
}
