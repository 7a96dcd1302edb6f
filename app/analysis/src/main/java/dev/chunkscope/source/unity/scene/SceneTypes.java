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
import dev.chunkscope.source.unity.types.UnityTypeNames;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * What is known of each type in a file, from the file itself, a log of names, the assemblies and
 * the table of Unity's own types.
 */
final class SceneTypes {
  private final Map<Long, UnityType> defined = new HashMap<>();

  /** Each type without its figures. */
  private final Map<Long, TypeData> identities = new HashMap<>();

  private final Map<Long, Integer> valueSizes = new HashMap<>();
  private final Map<StoredType, TypeData> figures = new HashMap<>();
  private final Set<Long> doubted = new HashSet<>();
  private final SharedSlots slots;

  SceneTypes(EntitiesFile file, Map<Long, String> loggedNames, TypeCatalog catalog) {
    Set<String> taken = new HashSet<>();
    for (StoredArchetype archetype : file.archetypes()) {
      for (StoredType stored : archetype.types()) {
        identities.computeIfAbsent(
            stored.hash(),
            hash -> {
              catalog.find(hash).ifPresent(found -> defined.put(hash, found));
              TypeData type =
                  WellKnownTypes.markUnitys(
                      identify(
                          hash,
                          file.typeNames().getOrDefault(hash, loggedNames.getOrDefault(hash, ""))));
              // Two assemblies may each have a type of one name, and a census tells types by name.
              return taken.add(type.name())
                  ? type
                  : type.withName(type.name() + " (" + TypeData.nameOfHash(hash) + ")");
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
        SharedSlots.assign(file, shared)
            .or(() -> SharedSlots.assign(file, Map.of()))
            .orElseThrow(
                () ->
                    EntitiesFile.damaged(
                        file.path(), "its shared values do not fit its archetypes"));
  }

  private TypeData identify(long hash, String written) {
    return definitionOf(hash)
        .map(type -> type.figures().withoutFigures())
        .or(() -> UnityTypeNames.find(hash))
        .orElseGet(() -> named(written.isBlank() ? TypeData.nameOfHash(hash) : written));
  }

  private static TypeData named(String written) {
    Optional<WrittenType> parsed = WrittenType.parse(written);
    return TypeData.unknown(parsed.map(WrittenType::displayName).orElse(written))
        .withOrigin(
            parsed
                .map(type -> type.name().assembly())
                .filter(assembly -> !assembly.isEmpty())
                .map(Origin.UNITY_GAME::in)
                .orElse(Origin.UNITY_GAME));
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
    return figures.computeIfAbsent(type, this::workOut);
  }

  private TypeData workOut(StoredType stored) {
    long hash = stored.hash();
    TypeData unknown = Objects.requireNonNull(identities.get(hash));
    TypeData type =
        definitionOf(hash)
            .map(UnityType::figures)
            .filter(
                known ->
                    !doubted.contains(hash)
                        && known.is(ComponentKind.SHARED) == slots.isShared(hash))
            .map(
                known ->
                    known
                        .withName(unknown.name())
                        .withRole(unknown.role())
                        .withOrigin(unknown.origin()))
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
  long unnamed() {
    return identities.values().stream().filter(type -> !type.isNamed()).count();
  }
}
