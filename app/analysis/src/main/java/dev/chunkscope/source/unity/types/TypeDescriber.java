package dev.chunkscope.source.unity.types;

import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.Role;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.source.unity.dotnet.AbsentTypeException;
import dev.chunkscope.source.unity.dotnet.Attribute;
import dev.chunkscope.source.unity.dotnet.ClrType;
import dev.chunkscope.source.unity.dotnet.DefinedType;
import dev.chunkscope.source.unity.dotnet.Indirection;
import dev.chunkscope.source.unity.dotnet.Primitive;
import dev.chunkscope.source.unity.dotnet.StructLayouts;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Works out the figures and traits of component types from their definitions. */
final class TypeDescriber {
  private static final Map<String, Trait> BY_INTERFACE =
      Map.of(
          "Unity.Entities.ICleanupComponentData", Trait.CLEANUP,
          "Unity.Entities.ICleanupBufferElementData", Trait.CLEANUP,
          "Unity.Entities.ICleanupSharedComponentData", Trait.CLEANUP,
          "Unity.Entities.ISystemStateSharedComponentData", Trait.CLEANUP,
          "Unity.Entities.ISystemStateComponentData", Trait.CLEANUP,
          "Unity.Entities.ISystemStateBufferElementData", Trait.CLEANUP,
          "Unity.Entities.IEnableableComponent", Trait.ENABLEABLE,
          "Unity.Entities.IRefCounted", Trait.REF_COUNTED,
          "System.IEquatable`1", Trait.EQUATABLE);

  private final StructLayouts layouts;
  private final Map<ClrType, Contents> contents = new HashMap<>();

  /** What a struct holds, at any depth. */
  private record Contents(Set<Trait> traits, List<Integer> blobOffsets) {}

  TypeDescriber(StructLayouts layouts) {
    this.layouts = layouts;
  }

  /**
   * Describes a type of this kind.
   *
   * @throws AbsentTypeException if a struct inside it is not at hand
   */
  UnityType describe(ClrType type, ComponentKind kind) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    if (type instanceof DefinedType defined) {
      UnityKinds.interfacesOf(defined).stream()
          .map(BY_INTERFACE::get)
          .filter(Objects::nonNull)
          .forEach(traits::add);
    }
    UnityKinds.attribute(type, "TemporaryBakingType")
        .ifPresent(_ -> traits.add(Trait.TEMPORARY_BAKING));
    UnityKinds.attribute(type, "BakingType").ifPresent(_ -> traits.add(Trait.BAKING));
    TypeData figures = TypeData.of(type.displayName(), kind);
    List<Integer> blobOffsets = List.of();
    // The layout comes first, because it refuses a struct that contains itself.
    if (type.isValueType() && !layouts.of(type).holdsReferences()) {
      figures = sized(type, kind);
      traits.addAll(contentsOf(type).traits);
      blobOffsets = contentsOf(type).blobOffsets;
    }
    int most =
        UnityKinds.attribute(type, "MaximumChunkCapacity").map(Attribute::intArgument).orElse(0);
    return new UnityType(
        (most > 0 ? figures.withMaxPerChunk(most) : figures)
            .withEnableable(traits.contains(Trait.ENABLEABLE))
            .withRole(traits.contains(Trait.CLEANUP) ? Role.CLEANUP : Role.NONE)
            .withOrigin(Origin.UNITY_GAME.in(type.typeName().assembly())),
        traits,
        UnityKinds.attribute(type, "ForcedMemoryOrdering").stream()
            .mapToLong(Attribute::longArgument)
            .findAny(),
        blobOffsets);
  }

  private TypeData sized(ClrType type, ComponentKind kind) {
    TypeData figures = TypeData.of(type.displayName(), kind, layouts.of(type).size());
    if (kind == ComponentKind.BUFFER) {
      int inline =
          UnityKinds.attribute(type, "InternalBufferCapacity")
              .map(Attribute::intArgument)
              .orElse(-1);
      return inline < 0 ? figures : figures.withInlineCapacity(inline);
    }
    if (!type.fields().isEmpty()) {
      return figures;
    }
    return figures.withSize(0).withKind(kind == ComponentKind.DATA ? ComponentKind.TAG : kind);
  }

  private Contents contentsOf(ClrType type) {
    if (type instanceof Indirection || type == Primitive.INT_PTR || type == Primitive.UINT_PTR) {
      return new Contents(Set.of(Trait.HOLDS_POINTER), List.of());
    }
    Contents known = contents.get(type);
    if (known == null) {
      known = lookInside(type);
      contents.put(type, known);
    }
    return known;
  }

  private Contents lookInside(ClrType struct) {
    Set<Integer> blobOffsets = new TreeSet<>();
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    for (int field = 0; field < struct.fields().size(); field++) {
      Contents inner = contentsOf(struct.fields().get(field).type());
      int offset = layouts.of(struct).offsets().get(field);
      inner.blobOffsets.forEach(within -> blobOffsets.add(offset + within));
      traits.addAll(inner.traits);
    }
    if (struct.is("Unity.Entities.BlobAssetReferenceData")) {
      blobOffsets.add(0);
    }
    if (struct.is("Unity.Entities.Entity")) {
      traits.add(Trait.HOLDS_ENTITY);
    }
    UnityKinds.attribute(struct, "NativeContainer")
        .ifPresent(_ -> traits.add(Trait.HOLDS_NATIVE_CONTAINER));
    UnityKinds.attribute(struct, "ChunkSerializable")
        .ifPresent(_ -> traits.remove(Trait.HOLDS_POINTER));
    return new Contents(traits, List.copyOf(blobOffsets));
  }
}
