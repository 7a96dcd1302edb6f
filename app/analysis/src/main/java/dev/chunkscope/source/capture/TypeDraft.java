package dev.chunkscope.source.capture;

import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.census.build.WellKnownTypes;
import dev.chunkscope.component.ComponentKind;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** An entry of a world's {@code types}. */
final class TypeDraft {
  private static final List<String> KEYS =
      List.of("id", "name", "kind", "size", "inline", "enableable", "maxPerChunk");

  final Place place;
  private Optional<String> id = Optional.empty();
  private String name = "";
  private Optional<ComponentKind> kind = Optional.empty();
  private OptionalInt size = OptionalInt.empty();
  private OptionalInt inline = OptionalInt.empty();
  private boolean enableable;
  private OptionalInt maxPerChunk = OptionalInt.empty();

  TypeDraft(JsonCursor in) {
    place = in.place();
    in.object(
        KEYS,
        key -> {
          switch (key) {
            case "id" -> id = Optional.of(in.name());
            case "name" -> name = in.name();
            case "kind" -> kind = Optional.of(in.choice(ComponentKind.class));
            case "size" -> size = OptionalInt.of(in.integer(0, Limits.LARGEST_SIZE));
            case "inline" -> inline = OptionalInt.of(in.integer(0, Limits.LARGEST_SIZE));
            case "enableable" -> enableable = in.flag();
            case "maxPerChunk" -> maxPerChunk = OptionalInt.of(in.integer(1, Integer.MAX_VALUE));
            default -> throw new AssertionError(key);
          }
        });
    if (name.isEmpty()) {
      throw place.error("a type needs a \"name\".");
    }
  }

  /** What the rest of the capture calls it. */
  String id() {
    return id.orElse(name);
  }

  TypeData build() {
    boolean tag = kind.equals(Optional.of(ComponentKind.TAG));
    return WellKnownTypes.mark(
        new TypeData(
            name,
            kind,
            tag && size.isEmpty() ? OptionalInt.of(0) : size,
            inline,
            enableable,
            maxPerChunk));
  }
}
