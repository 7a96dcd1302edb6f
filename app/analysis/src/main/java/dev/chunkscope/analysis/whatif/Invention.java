package dev.chunkscope.analysis.whatif;

import dev.chunkscope.builtin.BuiltInTypes;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.SharedValueData;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Suggestions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Adds entities of an archetype that the user typed. Buffers are empty, and values the first. */
final class Invention {
  /** {@code Name:SIZE}, {@code Name:SIZExINLINE}, or either without its name. */
  private static final Pattern NEW_TYPE =
      Pattern.compile("(?:([^:]*[^:\\s])\\s*:\\s*)?(\\d{1,9})(?:\\s*[xX×]\\s*(\\d{1,9}))?");

  private final Draft draft;

  Invention(Draft draft) {
    this.draft = draft;
  }

  void create(Change.Create create) {
    Map<String, TypeInfo> types = new LinkedHashMap<>();
    for (String typed : create.components()) {
      Matcher parts = NEW_TYPE.matcher(typed);
      TypeInfo type = parts.matches() ? declare(parts, types.size() + 1) : named(typed);
      draft.define(type);
      types.put(type.name(), type);
    }
    List<Integer> values =
        types.values().stream()
            .filter(type -> type.is(ComponentKind.SHARED))
            .map(this::firstValue)
            .toList();
    draft.put(Population.alike(List.copyOf(types.values()), values, Map.of(), create.count()));
  }

  private TypeInfo declare(Matcher parts, int position) {
    int size = Integer.parseInt(parts.group(2));
    String name = Objects.requireNonNullElse(parts.group(1), "Column" + position + "Of" + size);
    if (parts.group(3) != null && size == 0) {
      throw new InputException("a buffer's element takes 1 B or more.");
    }
    TypeData type =
        parts.group(3) == null
            ? Rewriter.asPlain(TypeData.unknown(name).withSize(size))
            : TypeData.of(name, ComponentKind.BUFFER, size)
                .withInlineCapacity(Integer.parseInt(parts.group(3)));
    if (draft.findType(name).filter(known -> !known.equals(type)).isPresent()) {
      throw new InputException(
          "there is already a type " + name + ". Name it without a size, or pick another name.");
    }
    return type;
  }

  private TypeInfo named(String typed) {
    return draft
        .findType(typed)
        .or(() -> BuiltInTypes.named(typed))
        .orElseThrow(() -> unknown(typed));
  }

  private InputException unknown(String typed) {
    List<String> known =
        Stream.concat(draft.census.types().stream(), BuiltInTypes.all().stream())
            .map(TypeInfo::shortName)
            .toList();
    return new InputException(
        Suggestions.unknown("component", typed, known) + " A new one needs a size: Name:BYTES.");
  }

  private int firstValue(TypeInfo type) {
    List<SharedValue> values =
        Stream.concat(draft.census.sharedValues().stream(), draft.newValues.stream()).toList();
    for (SharedValue value : values) {
      if (value.type().name().equals(type.name())) {
        return value.id();
      }
    }
    int id = values.isEmpty() ? 0 : values.getLast().id() + 1;
    draft.newValues.add(new SharedValueData(id, type, "default", false));
    return id;
  }
}
