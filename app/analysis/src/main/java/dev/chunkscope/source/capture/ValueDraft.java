package dev.chunkscope.source.capture;

import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.SharedValueData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.input.Suggestions;
import java.util.List;
import java.util.Optional;

/** An entry of a world's {@code sharedValues}. */
final class ValueDraft {
  private static final List<String> KEYS = List.of("id", "type", "text", "mutated");

  final Place place;
  private int id = -1;
  private String type = "";
  private Optional<String> text = Optional.empty();
  private boolean mutated;

  ValueDraft(JsonCursor in) {
    place = in.place();
    in.object(
        KEYS,
        key -> {
          switch (key) {
            case "id" -> id = in.natural();
            case "type" -> type = in.name();
            case "text" -> text = Optional.of(in.text());
            case "mutated" -> mutated = in.flag();
            default -> throw new AssertionError(key);
          }
        });
    if (id < 0 || type.isEmpty()) {
      throw place.error("a shared value needs an \"id\" and a \"type\".");
    }
  }

  SharedValue build(DeclaredIds declared) {
    TypeInfo owner = declared.type(type, place);
    if (!owner.is(ComponentKind.SHARED)) {
      throw place.error(
          Suggestions.quoted(type) + " has a shared value, but its kind is not shared.");
    }
    return new SharedValueData(id, owner, text.orElse(DeclaredIds.textFor(id)), mutated);
  }
}
