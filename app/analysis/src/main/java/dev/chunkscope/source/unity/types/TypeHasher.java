package dev.chunkscope.source.unity.types;

import static dev.chunkscope.source.unity.types.NameHashes.mix;

import dev.chunkscope.source.unity.dotnet.AbsentTypeException;
import dev.chunkscope.source.unity.dotnet.Attribute;
import dev.chunkscope.source.unity.dotnet.ClrType;
import dev.chunkscope.source.unity.dotnet.DefinedType;
import dev.chunkscope.source.unity.dotnet.Field;
import dev.chunkscope.source.unity.dotnet.Indirection;
import dev.chunkscope.source.unity.dotnet.Primitive;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/** Works out the hash by which Unity knows a type, under one recipe. */
final class TypeHasher {
  /** Classes that refer to each other can have more paths through them than anyone could walk. */
  private static final int MAX_STEPS = 20_000;

  private static final int MAX_DEPTH = 100;

  private final Recipe recipe;
  private final Map<ClrType, Long> finished = new HashMap<>();
  private final Set<ClrType> expanding = new HashSet<>();
  private int steps;
  private long cyclesMet;

  TypeHasher(Recipe recipe) {
    this.recipe = recipe;
  }

  /**
   * The hash, unless the type's fields are too tangled to follow.
   *
   * @throws AbsentTypeException if the recipe needs the fields of a type that is not at hand
   */
  OptionalLong hashOf(ClrType type) {
    steps = 0;
    expanding.clear();
    long hash = recipe == Recipe.NUMBERED ? expand(type) : mix(versionOf(type), expand(type));
    return steps > MAX_STEPS ? OptionalLong.empty() : OptionalLong.of(hash);
  }

  private long expand(ClrType type) {
    Long known = finished.get(type);
    if (known != null) {
      return known;
    }
    steps = expanding.size() > MAX_DEPTH ? MAX_STEPS + 1 : steps + 1;
    if (steps > MAX_STEPS || !expanding.add(type)) {
      cyclesMet++;
      return nameOf(type);
    }
    long cyclesBefore = cyclesMet;
    long hash = withContents(type, nameOf(type));
    expanding.remove(type);
    // A hash that was cut short depends on the path that led here.
    if (cyclesMet == cyclesBefore) {
      finished.put(type, hash);
    }
    return hash;
  }

  private long withContents(ClrType type, long name) {
    if (UnityKinds.isUnityObject(type)) {
      return recipe == Recipe.DEEP
          ? mix(name, NameHashes.ofText(type.typeName().assembly()))
          : name;
    }
    if (type instanceof Primitive
        || type instanceof Indirection
        || (type instanceof DefinedType defined && defined.isEnum())) {
      return name;
    }
    if (recipe == Recipe.NUMBERED) {
      return withNumberedFields(type, mix(name, versionOf(type)));
    }
    long hash = name;
    for (Field field : hashedFieldsOf(type)) {
      hash =
          mix(
              withOffset(hash, field),
              recipe == Recipe.SHALLOW ? nameOf(field.type()) : expand(field.type()));
    }
    return hash;
  }

  /**
   * From 1.3.9 the hash leaves out inherited fields, volatile ones and arrays with several ranks.
   */
  private List<Field> hashedFieldsOf(ClrType type) {
    if (type.is("System.Guid")) {
      return List.of();
    }
    if (recipe == Recipe.DEEP || !(type instanceof DefinedType defined)) {
      return type.fields();
    }
    return defined.declaredFields().stream()
        .filter(field -> !field.isVolatile())
        .filter(field -> !(field.type() instanceof Indirection array && array.isMultiDimensional()))
        .toList();
  }

  private long withNumberedFields(ClrType type, long start) {
    long hash = start;
    int number = 0;
    for (Field field : type.fields()) {
      ClrType inner = field.type();
      boolean isClass =
          !inner.isValueType() && !(inner instanceof DefinedType defined && defined.isInterface());
      hash = mix(hash, withOffset(mix(isClass ? nameOf(inner) : expand(inner), number++), field));
    }
    return hash;
  }

  private static long withOffset(long hash, Field field) {
    return field.offset().isPresent() ? mix(hash, field.offset().getAsInt()) : hash;
  }

  private long nameOf(ClrType type) {
    return NameHashes.ofName(type, recipe == Recipe.NUMBERED);
  }

  private static long versionOf(ClrType type) {
    return NameHashes.ofVersion(
        UnityKinds.attribute(type, "TypeVersion").map(Attribute::intArgument).orElse(0));
  }
}
