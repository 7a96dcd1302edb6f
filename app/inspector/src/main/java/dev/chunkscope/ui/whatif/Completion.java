package dev.chunkscope.ui.whatif;

import dev.chunkscope.analysis.whatif.ChangeKind;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.source.unity.builtin.BuiltInTypes;
import dev.chunkscope.ui.state.AnalysedCensus;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A name that a line could go on with.
 *
 * @param text the whole line, once the name is taken
 */
record Completion(String name, String text) {
  private static final int MAX_OFFERED = 6;

  /** The names that contain what is being typed, and that suit the kind of change. */
  static List<Completion> of(Entry entry, AnalysedCensus analysed) {
    ChangeKind kind = entry.kind();
    int equals = entry.text().lastIndexOf('=');
    String names = equals < 0 ? entry.text() : entry.text().substring(0, equals);
    String number =
        equals < 0 ? kind.example().replaceFirst("^[^=]*", "") : entry.text().substring(equals);
    int start = kind.takesList() ? names.lastIndexOf(',') + 1 : 0;
    String earlier = start == 0 ? "" : names.substring(0, start) + " ";
    String typed = names.substring(start).strip().toLowerCase(Locale.ROOT);
    Set<String> taken = Stream.of(names.split(",")).map(String::strip).collect(Collectors.toSet());
    return candidates(kind, analysed)
        .filter(name -> !taken.contains(name) && name.toLowerCase(Locale.ROOT).contains(typed))
        .distinct()
        .limit(MAX_OFFERED)
        .map(name -> new Completion(name, earlier + name + number))
        .toList();
  }

  private static Stream<String> candidates(ChangeKind kind, AnalysedCensus analysed) {
    Stream<TypeInfo> largestFirst =
        analysed.census().types().stream()
            .sorted(Comparator.comparingInt(type -> -type.bytesPerEntity().orElse(0)));
    Function<Predicate<TypeInfo>, Stream<String>> types =
        suits -> largestFirst.filter(suits).map(type -> analysed.names().nameOf(type));
    return switch (kind) {
      case CREATE ->
          Stream.concat(
              types.apply(_ -> true), BuiltInTypes.all().stream().map(TypeInfo::shortName));
      case SPAWN ->
          analysed.census().archetypes().stream()
              .filter(archetype -> archetype.chunks() > 0 && !archetype.isMeta())
              .sorted(Comparator.comparing(archetype -> !archetype.isPrefab()))
              .map(archetype -> analysed.names().nameOf(archetype));
      case COMPACT ->
          analysed.census().archetypes().stream()
              .filter(archetype -> archetype.totals().holeChunks().orElse(0) > 0)
              .map(archetype -> analysed.names().nameOf(archetype));
      case TO_CHUNK -> types.apply(type -> type.is(ComponentKind.SHARED) && !type.isBuiltIn());
      case ENABLEABLE -> types.apply(type -> type.is(ComponentKind.TAG) && !type.isBuiltIn());
      case SIZE, INLINE, TRIM, VALUES, UNSHARE, TO_BLOB, REMOVE, SPLIT, ONE_VALUE ->
          types.apply(type -> kind.suits(type) && !(kind.editsTypes() && type.isBuiltIn()));
    };
  }
}
