package dev.chunkscope.source.unity.scene;

import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.census.build.WellKnownTypes;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.source.unity.dotnet.WrittenType;
import dev.chunkscope.source.unity.file.EntitiesFile;
import dev.chunkscope.source.unity.file.StoredArchetype;
import dev.chunkscope.source.unity.file.StoredType;
import dev.chunkscope.source.unity.types.TypeCatalog;
import dev.chunkscope.source.unity.types.UnityType;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * What is known of each type in a file, from the file itself, a log of names and the assemblies.
 */
final class SceneTypes {
  private final Map<Long, UnityType> defined = new HashMap<>();
  private final Map<Long, String> names = new LinkedHashMap<>();
  private final Set<Long> unnamed = new HashSet<>();
  private final Map<Long, Integer> valueSizes = new HashMap<>();
  private final Map<StoredType, TypeData> figures = new HashMap<>();
  private final Set<Long> doubted = new HashSet<>();
  private final SharedSlots slots;

  SceneTypes(EntitiesFile file, Map<Long, String> loggedNames, TypeCatalog catalog) {
    Set<String> taken = new HashSet<>();
    for (StoredArchetype archetype : file.archetypes()) {
      for (StoredType type : archetype.types()) {
        names.computeIfAbsent(
            type.hash(),
            hash -> {
              catalog.find(hash).ifPresent(found -> defined.put(hash, found));
              String name =
                  nameOf(
                      hash,
                      file.typeNames().getOrDefault(hash, loggedNames.getOrDefault(hash, "")));
              // Two assemblies may each have a type of one name, and a census tells types apart by
              // name.
              return taken.add(name) ? name : name + " (" + hex(hash) + ")";
            });
      }
    }
    file.shared()
        .values()
        .forEach(
            value ->
                value
                    .bytes()
                    .ifPresent(
                        bytes -> valueSizes.putIfAbsent(value.type(), (int) bytes.byteSize())));
    Map<Long, Boolean> shared = new HashMap<>();
    defined.forEach((hash, type) -> shared.put(hash, type.figures().is(ComponentKind.SHARED)));
    // A hash does not cover a type's kind, so assemblies from another build may be wrong about it.
    slots =
        SharedSlots.deal(file, shared)
            .or(() -> SharedSlots.deal(file, Map.of()))
            .orElseThrow(
                () ->
                    EntitiesFile.damaged(
                        file.path(), "its shared values do not fit its archetypes"));
  }

  private String nameOf(long hash, String written) {
    UnityType type = defined.get(hash);
    if (type != null) {
      return type.figures().name();
    }
    if (written.isBlank()) {
      unnamed.add(hash);
      return hex(hash);
    }
    return WrittenType.parse(written).map(WrittenType::displayName).orElse(written);
  }

  private static String hex(long hash) {
    return "0x" + HexFormat.of().toHexDigits(hash);
  }

  SharedSlots slots() {
    return slots;
  }

  /** The type as the assemblies define it. */
  Optional<UnityType> definitionOf(long hash) {
    return Optional.ofNullable(defined.get(hash));
  }

  /** The type's figures, as far as they are known and not in doubt. */
  TypeData figuresOf(StoredType type) {
    return figures.computeIfAbsent(
        type, _ -> WellKnownTypes.markUnitys(workOut(type).withOrigin(Origin.UNITY_GAME)));
  }

  private TypeData workOut(StoredType stored) {
    long hash = stored.hash();
    TypeData unknown = TypeData.unknown(Objects.requireNonNull(names.get(hash)));
    TypeData type =
        definitionOf(hash)
            .map(UnityType::figures)
            .filter(
                known ->
                    !doubted.contains(hash)
                        && known.is(ComponentKind.SHARED) == slots.isShared(hash))
            .map(known -> known.withName(unknown.name()))
            .orElse(unknown);
    if (stored.chunkComponent()) {
      return type.withKind(ComponentKind.CHUNK);
    }
    if (!slots.isShared(hash)) {
      return type;
    }
    Integer size = valueSizes.get(hash);
    return (size == null ? type : type.withSize(size)).withKind(ComponentKind.SHARED);
  }

  /** Stops believing what the assemblies say of these types, but for their names. */
  void doubt(Collection<StoredType> types) {
    types.forEach(type -> doubted.add(type.hash()));
    figures.clear();
  }

  /** How many types have only a hash for a name. */
  int unnamed() {
    return unnamed.size();
  }
}
