package dev.chunkscope.analysis.whatif;

import dev.chunkscope.analysis.naming.TypeLookup;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.source.unity.builtin.BuiltInTypes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the types that a user names, alone or in a list. */
public final class TypedTypes {
  /** {@code Name:SIZE}, {@code Name:SIZExINLINE}, or either without its name. */
  private static final Pattern NEW_TYPE =
      Pattern.compile("(?:([^:]*[^:\\s])\\s*:\\s*)?(\\d{1,9})(?:\\s*[xX×]\\s*(\\d{1,9}))?");

  /** A comma, unless it is between the arguments of a generic type. */
  private static final Pattern COMMA = Pattern.compile(",(?![^<]*>)(?![^\\[]*])");

  private final List<TypeInfo> known;
  private TypeLookup lookup;

  public TypedTypes(List<TypeInfo> types) {
    known = new ArrayList<>(types);
    lookup = new TypeLookup(known);
  }

  /**
   * The types in a list such as {@code Tint,Status*}.
   *
   * @throws InputException if an item fits no type
   */
  public List<TypeInfo> typesIn(String list) {
    return split(list).stream().flatMap(item -> matching(item, _ -> true).stream()).toList();
  }

  /** The items of a list. The name of one of the world's types stays whole, whatever it holds. */
  List<String> split(String list) {
    List<String> withCommas =
        known.stream()
            .flatMap(type -> Stream.of(type.name(), type.shortName()))
            .filter(name -> name.contains(","))
            .sorted((a, b) -> b.length() - a.length())
            .toList();
    List<String> items = new ArrayList<>();
    for (String rest = list.strip(); !rest.isEmpty(); ) {
      String text = rest;
      Matcher comma = COMMA.matcher(text);
      int end =
          withCommas.stream()
              .filter(name -> startsWithItem(text, name))
              .mapToInt(String::length)
              .findFirst()
              .orElseGet(() -> comma.find() ? comma.start() : text.length());
      items.add(text.substring(0, end).strip());
      rest = text.substring(Math.min(text.length(), end + 1)).strip();
    }
    items.removeIf(String::isEmpty);
    return items;
  }

  TypeInfo type(String typed) {
    return lookup.require(typed);
  }

  /**
   * The type of this name, or those that a pattern with {@code *} matches and the change suits. A
   * pattern that matches some of the user's types leaves out those that the user cannot edit.
   */
  List<TypeInfo> typesMatching(String typed, ChangeKind kind) {
    List<TypeInfo> all = matching(typed, kind::suits);
    List<TypeInfo> own = all.stream().filter(type -> !type.isBuiltIn()).toList();
    return own.isEmpty() || kind == ChangeKind.TRIM ? all : own;
  }

  /** The types of a new archetype: the world's, Unity's, or new ones with their sizes. */
  List<TypeInfo> declareAll(List<String> items) {
    List<TypeInfo> types = new ArrayList<>();
    for (String item : items) {
      Matcher parts = NEW_TYPE.matcher(item);
      TypeInfo type = parts.matches() ? declare(parts, types.size() + 1) : existing(item);
      types.add(type);
      learn(type);
    }
    return types;
  }

  void learn(TypeInfo type) {
    if (!known.contains(type)) {
      known.add(type);
      lookup = new TypeLookup(known);
    }
  }

  private static boolean startsWithItem(String list, String name) {
    return list.regionMatches(true, 0, name, 0, name.length())
        && (list.length() == name.length() || list.charAt(name.length()) == ',');
  }

  private List<TypeInfo> matching(String typed, Predicate<TypeInfo> suits) {
    if (!typed.contains("*") || lookup.find(typed).isPresent()) {
      return List.of(type(typed));
    }
    List<String> parts = Arrays.asList(typed.toLowerCase(Locale.ROOT).split("\\*", -1));
    List<TypeInfo> matches =
        known.stream()
            .filter(type -> matches(parts, type.shortName()) || matches(parts, type.name()))
            .map(TypeInfo::name)
            .distinct()
            .map(this::type)
            .filter(type -> suits.test(type) && !type.isPrefabTag() && !type.isChunkHeader())
            .collect(Collectors.toList());
    if (matches.isEmpty()) {
      throw new InputException(
          Suggestions.quoted(typed) + " matches no type that this applies to.");
    }
    return matches;
  }

  /** Whether a name has these parts in order, from its start to its end. It never backtracks. */
  private static boolean matches(List<String> parts, String name) {
    String folded = name.toLowerCase(Locale.ROOT);
    int at = folded.startsWith(parts.getFirst()) ? parts.getFirst().length() : -1;
    for (String part : parts.subList(1, parts.size() - 1)) {
      int found = at < 0 ? -1 : folded.indexOf(part, at);
      at = found < 0 ? -1 : found + part.length();
    }
    return at >= 0 && folded.substring(at).endsWith(parts.getLast());
  }

  private TypeInfo declare(Matcher parts, int position) {
    int size = Integer.parseInt(parts.group(2));
    String name = Objects.requireNonNullElse(parts.group(1), "Column" + position + "Of" + size);
    if (parts.group(3) != null && size == 0) {
      throw new InputException(Refusal.NotAllowed.EMPTY_ELEMENT.message());
    }
    TypeData type =
        parts.group(3) == null
            ? Rewriter.asPlain(TypeData.unknown(name).withSize(size))
            : TypeData.of(name, ComponentKind.BUFFER, size)
                .withInlineCapacity(Integer.parseInt(parts.group(3)));
    TypeInfo same = lookup.find(name).orElse(type);
    if (!same.kind().equals(type.kind())
        || !same.size().equals(type.size())
        || !same.inlineCapacity().equals(type.inlineCapacity())) {
      throw new InputException(
          "there is already a type " + name + ". Name it without a size, or pick another name.");
    }
    return same;
  }

  private TypeInfo existing(String typed) {
    return lookup.find(typed).or(() -> BuiltInTypes.named(typed)).orElseThrow(() -> unknown(typed));
  }

  private InputException unknown(String typed) {
    List<String> names =
        Stream.concat(known.stream(), BuiltInTypes.all().stream())
            .map(TypeInfo::shortName)
            .toList();
    return new InputException(
        Suggestions.unknown("component", typed, names) + " A new one needs a size: Name:BYTES.");
  }
}
