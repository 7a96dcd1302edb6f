package dev.chunkscope.analysis.edit;

import dev.chunkscope.census.TypeInfo;
import java.util.List;
import java.util.stream.Stream;

/**
 * Some lines of a game's source, before and after.
 *
 * @param place where they are: a type's full name and assembly, a system, or a moment in the game
 */
public record Edit(Language language, String place, List<String> before, List<String> after) {
  /** The types that one edit spells out. Its place names them all. */
  public static final int MAX_SPELLED = 3;

  public Edit {
    before = List.copyOf(before);
    after = List.copyOf(after);
  }

  /** A type as the place of an edit: its full name, and its assembly if that is known. */
  public static String placeOf(TypeInfo type) {
    return placeOf(List.of(type));
  }

  public static String placeOf(List<TypeInfo> types) {
    List<String> assemblies =
        types.stream().flatMap(it -> it.assembly().stream()).distinct().toList();
    return String.join(", ", types.stream().map(TypeInfo::name).toList())
        + (assemblies.isEmpty() ? "" : " (in " + String.join(", ", assemblies) + ")");
  }

  /** The first few types as a list in code, each written by a format such as {@code %s.class}. */
  public static String spell(List<TypeInfo> types, String format) {
    List<String> first =
        types.stream().limit(MAX_SPELLED).map(it -> format.formatted(identifierOf(it))).toList();
    return String.join(", ", first) + (types.size() > MAX_SPELLED ? ", ..." : "");
  }

  /** A type's name as its own source spells it: without its namespace and outer classes. */
  public static String identifierOf(TypeInfo type) {
    String name = type.shortName().split("[<`]", 2)[0];
    return name.substring(Math.max(name.lastIndexOf('+'), name.lastIndexOf('$')) + 1);
  }

  /** The place as a comment, then the old lines after "-" and the new ones after "+". */
  public List<String> lines() {
    return Stream.of(
            Stream.of("// " + place),
            before.stream().map(line -> "- " + line),
            after.stream().map(line -> "+ " + line))
        .flatMap(lines -> lines)
        .toList();
  }
}
