package dev.chunkscope.analysis.whatif;

import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.source.unity.builtin.BuiltInTypes;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes changes to one world: as arguments that {@link ChangeParser} reads, or in plain words. */
public final class ChangeText {
  private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w.,:=+-]+");

  /** What a shell still acts on between double quotes. */
  private static final Pattern NEEDS_SINGLE_QUOTES = Pattern.compile("[`$!\"\\\\]");

  private static final int MAX_NAMES_IN_LABEL = 3;

  private final Census census;
  private @Nullable ArchetypeNames names;

  /** Names the census when the first change is written. */
  public ChangeText(Census census) {
    this.census = census;
  }

  /** For a census that has been named already. */
  public ChangeText(Census census, ArchetypeNames names) {
    this.census = census;
    this.names = names;
  }

  /** The arguments of the {@code whatif} command for these changes. */
  public List<String> arguments(List<? extends Change> changes) {
    List<String> arguments = new ArrayList<>();
    for (Change change : changes) {
      String option = change.kind().option();
      String value = value(change);
      if (change.kind().needsValue()) {
        arguments.addAll(List.of(option, value));
      } else {
        arguments.add(value.isEmpty() ? option : option + "=" + value);
      }
    }
    return List.copyOf(arguments);
  }

  /** The arguments on one line, quoted where a shell needs it. */
  public String commandLine(List<? extends Change> changes) {
    return arguments(changes).stream().map(ChangeText::quoted).collect(Collectors.joining(" "));
  }

  /** A change's value as a person would type it: with archetypes by name, not by id. */
  public String readableValue(Change change) {
    return switch (change) {
      case Change.Spawn(String id, long count) -> archetypeName(id) + "=" + count;
      case Change.Compact(List<String> ids) ->
          ids.stream().map(this::archetypeName).collect(Collectors.joining(", "));
      default -> value(change);
    };
  }

  /** What follows a change's option, such as {@code Waypoint=8}; empty if nothing does. */
  private String value(Change change) {
    String types = change.types().stream().map(names()::nameOf).collect(Collectors.joining(","));
    return switch (change) {
      case Change.Create(List<TypeInfo> created, long count) ->
          created.stream().map(this::declaration).collect(Collectors.joining(",")) + "=" + count;
      case Change.Spawn(String id, long count) -> id + "=" + count;
      case Change.Size size -> types + "=" + size.bytes();
      case Change.Inline inline -> types + "=" + inline.capacity();
      case Change.Values values -> types + "=" + values.buckets();
      case Change.Compact(List<String> ids) -> String.join(",", ids);
      case Change.OfType _, Change.Split _, Change.OneValue _ -> types;
    };
  }

  /** The changes in plain words, such as "Unshare Tint and Team, and trim Path". */
  public String label(List<? extends Change> changes) {
    List<String> phrases = new ArrayList<>();
    for (int from = 0, to = 1; from < changes.size(); from = to++) {
      Change first = changes.get(from);
      boolean joins = first instanceof Change.OfType && first.kind().takesList();
      while (joins && to < changes.size() && changes.get(to).kind() == first.kind()) {
        to++;
      }
      List<String> types =
          changes.subList(from, to).stream()
              .flatMap(change -> change.types().stream())
              .map(names()::nameOf)
              .toList();
      phrases.add(phrase(first, types));
    }
    String all = String.join("; ", phrases);
    return all.isEmpty() ? all : Character.toUpperCase(all.charAt(0)) + all.substring(1);
  }

  private String phrase(Change change, List<String> typeNames) {
    String types = listed(typeNames, "type");
    return switch (change) {
      case Change.Create create ->
          "create %s with %s".formatted(Units.count(create.count(), "entity"), types);
      case Change.Spawn(String id, long count) ->
          "spawn %s of %s".formatted(Units.count(count), archetypeName(id));
      case Change.Size size -> "resize %s to %s B".formatted(types, Units.count(size.bytes()));
      case Change.Inline inline ->
          "set the inline capacity of %s to %s".formatted(types, Units.count(inline.capacity()));
      case Change.Trim _ -> "trim " + types;
      case Change.Values values ->
          "give %s only %s".formatted(types, Units.count(values.buckets(), "value"));
      case Change.Unshare _ -> "unshare " + types;
      case Change.ToChunk _ -> "keep " + types + " once for each chunk";
      case Change.ToBlob _ -> "move " + types + " to a blob";
      case Change.Remove _ -> "remove " + types;
      case Change.Split _ -> "move " + types + " to a second entity";
      case Change.OneValue _ -> "turn " + listed(typeNames, "tag") + " into one component";
      case Change.Enableable _ -> "make " + types + " enableable";
      case Change.Compact(List<String> ids) ->
          ids.isEmpty()
              ? "compact the world"
              : "compact " + listed(ids.stream().map(this::archetypeName).toList(), "archetype");
    };
  }

  private synchronized ArchetypeNames names() {
    if (names == null) {
      names = ArchetypeNames.of(census);
    }
    return names;
  }

  private String archetypeName(String id) {
    return census.archetype(id).map(names()::nameOf).orElse(id);
  }

  private static String listed(List<String> names, String noun) {
    if (names.size() > MAX_NAMES_IN_LABEL + 1) {
      return String.join(", ", names.subList(0, MAX_NAMES_IN_LABEL))
          + " and "
          + Units.count(names.size() - MAX_NAMES_IN_LABEL, "other " + noun);
    }
    return names.size() < 2
        ? String.join("", names)
        : String.join(", ", names.subList(0, names.size() - 1)) + " and " + names.getLast();
  }

  /** A type of a new archetype: by name if it is the world's or Unity's, else with its size. */
  private String declaration(TypeInfo type) {
    if (census.types().stream().anyMatch(known -> known.name().equals(type.name()))) {
      return names().nameOf(type);
    }
    if (BuiltInTypes.named(type.name()).filter(type::equals).isPresent()) {
      return type.name();
    }
    String inline = type.is(ComponentKind.BUFFER) ? "x" + type.inlineCapacity().orElse(0) : "";
    return type.name() + ":" + type.size().orElse(0) + inline;
  }

  private static String quoted(String word) {
    if (NEEDS_NO_QUOTES.matcher(word).matches()) {
      return word;
    }
    return NEEDS_SINGLE_QUOTES.matcher(word).find()
        ? "'" + word.replace("'", "'\\''") + "'"
        : '"' + word + '"';
  }
}
