package dev.chunkscope.source.capture;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.layout.ChunkRules;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An archetype's types, resolved. */
record ArchetypeTypes(List<TypeInfo> types, List<TypeInfo> sharedTypes, ArchetypeShape shape) {
  static ArchetypeTypes of(List<String> ids, DeclaredIds declared, ChunkRules rules, Place place) {
    List<TypeInfo> types = ids.stream().<TypeInfo>map(id -> declared.type(id, place)).toList();
    Set<List<Object>> seen = new HashSet<>();
    for (TypeInfo type : types) {
      if (!seen.add(List.of(type.name(), type.is(ComponentKind.CHUNK)))) {
        throw place.error("the archetype lists " + type.name() + " twice.");
      }
    }
    return new ArchetypeTypes(
        types,
        types.stream().filter(type -> type.is(ComponentKind.SHARED)).toList(),
        new ArchetypeShape(rules, types));
  }

  /** The buffer type of this archetype that goes by an id. */
  TypeInfo buffer(String id, DeclaredIds declared, Place place) {
    TypeInfo type = declared.type(id, place);
    if (!type.is(ComponentKind.BUFFER) || !types.contains(type)) {
      throw place.error(Suggestions.quoted(id) + " is not a buffer type of this archetype.");
    }
    return type;
  }
}
