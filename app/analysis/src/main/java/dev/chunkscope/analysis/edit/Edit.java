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
  public Edit {
    before = List.copyOf(before);
    after = List.copyOf(after);
  }

  /** A type as the place of an edit: its full name, and its assembly if that is known. */
  public static String placeOf(TypeInfo type) {
    return type.name() + type.assembly().map(assembly -> ", in " + assembly).orElse("");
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
