package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.SharedValueData;
import dev.chunkscope.component.ComponentKind;
import java.util.List;
import java.util.stream.Stream;

/** Adds entities of any list of types. Their buffers are empty, and their values the first. */
final class CreateEntities {
  private final Draft draft;

  CreateEntities(Draft draft) {
    this.draft = draft;
  }

  void create(Change.Create create) {
    List<TypeInfo> types =
        create.types().stream()
            .map(type -> draft.findType(type.name()).orElse(type))
            .distinct()
            .toList();
    types.forEach(draft::define);
    List<Integer> values =
        types.stream().filter(type -> type.is(ComponentKind.SHARED)).map(this::firstValue).toList();
    draft.putNew(Population.alike(types, values, create.count()));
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
