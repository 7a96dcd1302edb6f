package dev.chunkscope.source.capture;

import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.Role;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.census.build.WellKnownTypes;
import dev.chunkscope.component.ComponentKind;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** An entry of a world's {@code types}. */
final class TypeDraft {
  private static final List<String> KEYS =
      List.of(
          "id",
          "name",
          "kind",
          "size",
          "inline",
          "enableable",
          "maxPerChunk",
          "role",
          "builtIn",
          "csharp",
          "assembly");

  final Place place;
  private Optional<String> id = Optional.empty();
  private String name = "";
  private Optional<ComponentKind> kind = Optional.empty();
  private OptionalInt size = OptionalInt.empty();
  private OptionalInt inline = OptionalInt.empty();
  private boolean enableable;
  private OptionalInt maxPerChunk = OptionalInt.empty();
  private Optional<Role> role = Optional.empty();
  private Optional<Boolean> builtIn = Optional.empty();
  private Optional<Boolean> csharp = Optional.empty();
  private Optional<String> assembly = Optional.empty();

  TypeDraft(JsonCursor in) {
    place = in.place();
    in.object(
        KEYS,
        key -> {
          switch (key) {
            case "id" -> id = Optional.of(in.name());
            case "name" -> name = in.name();
            case "kind" -> kind = Optional.of(in.choice(ComponentKind.class));
            case "size" -> size = OptionalInt.of(in.integer(0, Limits.MAX_SIZE));
            case "inline" -> inline = OptionalInt.of(in.integer(0, Limits.MAX_SIZE));
            case "enableable" -> enableable = in.flag();
            case "maxPerChunk" -> maxPerChunk = OptionalInt.of(in.integer(1, Integer.MAX_VALUE));
            case "role" -> role = Optional.of(in.choice(Role.class));
            case "builtIn" -> builtIn = Optional.of(in.flag());
            case "csharp" -> csharp = Optional.of(in.flag());
            case "assembly" -> assembly = Optional.of(in.name());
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

  /** Whether it is the cleanup marker by its name alone, as in a capture that states no roles. */
  boolean isUnstatedCleanupMarker() {
    return role.isEmpty() && WellKnownTypes.mark(figures()).isCleanupMarker();
  }

  /** The type as it was written, without what follows from its name. */
  TypeData figures() {
    boolean tag = kind.equals(Optional.of(ComponentKind.TAG));
    return new TypeData(
        name,
        kind,
        tag && size.isEmpty() ? OptionalInt.of(0) : size,
        inline,
        enableable,
        maxPerChunk,
        Role.NONE,
        new Origin(false, false, assembly));
  }

  /**
   * The type. What the capture does not state follows from the name.
   *
   * @param outlivesItsEntity whether it was seen on a destroyed entity
   */
  TypeData build(boolean unityWorld, boolean outlivesItsEntity) {
    TypeData byName = WellKnownTypes.markInWorld(figures(), unityWorld);
    return byName
        .withRole(
            role.orElse(
                outlivesItsEntity && byName.role() == Role.NONE ? Role.CLEANUP : byName.role()))
        .withOrigin(
            new Origin(
                builtIn.orElse(byName.isBuiltIn()), csharp.orElse(byName.isCSharp()), assembly));
  }
}
