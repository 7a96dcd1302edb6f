package dev.chunkscope.source.sketch;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.Role;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.census.build.WellKnownTypes;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Destroyed;
import dev.chunkscope.component.Disabled;
import dev.chunkscope.component.OmitLinks;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.component.Struct;
import dev.chunkscope.input.Fields;
import dev.chunkscope.input.Node;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.source.unity.builtin.BuiltInTypes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/** The component types that a sketch can name: its own, then the engine's tags, then Unity's. */
final class SketchTypes {
  private static final ComponentType DESTROYED = ComponentType.of(Destroyed.class);
  private static final int MAX_SIZE = 1 << 20;
  private static final int MAX_NAME_LENGTH = 500;
  private static final List<ComponentType> ENGINE_TAGS =
      List.of(
          ComponentType.of(Prefab.class),
          ComponentType.of(Disabled.class),
          ComponentType.of(OmitLinks.class),
          DESTROYED);

  private final Map<String, ComponentType> declared = new LinkedHashMap<>();
  private final Map<String, ComponentType> resolved = new HashMap<>();
  private final Map<String, List<ComponentType>> anyCase =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final StructReader structs = new StructReader();

  SketchTypes(List<Node.Entry> declarations) {
    for (Node.Entry entry : declarations) {
      String name = entry.key().text();
      if (name.length() > MAX_NAME_LENGTH) {
        throw entry.key().error("a name may have at most " + MAX_NAME_LENGTH + " characters.");
      }
      try {
        ComponentType type = declaration(name, entry.value());
        declared.put(name, type);
        anyCase.computeIfAbsent(name, _ -> new ArrayList<>()).add(type);
      } catch (IllegalArgumentException refused) {
        throw entry.key().error(String.valueOf(refused.getMessage()));
      }
    }
    resolved.putAll(declared);
  }

  /** The type that this value names. Letter case matters only between two that differ in it. */
  ComponentType named(Node reference) {
    ComponentType type =
        resolved.computeIfAbsent(reference.text(), name -> resolve(name, reference));
    if (WellKnownTypes.mark(TypeData.unknown(type.name())).isChunkHeader()) {
      throw reference.error(
          type.name() + " marks meta entities, which a type of \"kind: chunk\" makes by itself.");
    }
    return type;
  }

  /** Whether it is the cleanup marker, and not a tag that the sketch declares under that name. */
  static boolean isDestroyed(ComponentType type) {
    return type.equals(DESTROYED) && type.declaredBy().isPresent();
  }

  /** A type as the census of a world would have it. */
  static TypeData figuresOf(ComponentType type) {
    boolean buffer = type.kind() == ComponentKind.BUFFER;
    TypeData figures =
        new TypeData(
            type.name(),
            Optional.of(type.kind()),
            type.struct().stream().mapToInt(Struct::size).findAny(),
            buffer ? OptionalInt.of(type.inlineCapacity()) : OptionalInt.empty(),
            type.enableable(),
            type.maxPerChunk());
    boolean engines =
        type.declaredBy().isPresent()
            || type.equals(ComponentType.of(Prefab.class))
            || type.equals(ComponentType.of(Disabled.class));
    return engines
        ? WellKnownTypes.markEngines(figures)
        : WellKnownTypes.markUnitys(figures.withRole(type.cleanup() ? Role.CLEANUP : Role.NONE));
  }

  private ComponentType resolve(String name, Node reference) {
    List<ComponentType> own = anyCase.getOrDefault(name, List.of());
    if (own.size() > 1) {
      throw reference.error(
          "\"%s\" could be \"%s\" or \"%s\"."
              .formatted(name, own.get(0).name(), own.get(1).name()));
    }
    return own.stream()
        .findFirst()
        .or(() -> engineTag(name))
        .or(() -> BuiltInTypes.named(name).map(this::builtIn))
        .orElseThrow(() -> reference.error(unknown(name)));
  }

  private static Optional<ComponentType> engineTag(String name) {
    return name.equalsIgnoreCase("CleanupEntity")
        ? Optional.of(DESTROYED)
        : ENGINE_TAGS.stream().filter(tag -> tag.name().equalsIgnoreCase(name)).findFirst();
  }

  private ComponentType builtIn(TypeInfo unity) {
    return Optional.ofNullable(declared.get(unity.name()))
        .or(() -> Optional.ofNullable(declared.get(unity.shortName())))
        .or(() -> engineTag(unity.shortName()))
        .orElseGet(() -> describe(unity));
  }

  private static ComponentType describe(TypeInfo unity) {
    ComponentKind kind = unity.kind().orElseThrow();
    ComponentType type =
        unity.size().isPresent() && kind != ComponentKind.MANAGED
            ? ComponentType.described(unity.name(), kind, Struct.ofSize(unity.size().getAsInt()))
            : ComponentType.described(unity.name(), kind);
    if (kind == ComponentKind.BUFFER) {
      type = type.withInlineCapacity(unity.inlineCapacity().orElseThrow());
    }
    return unity.enableable() ? type.asEnableable() : type;
  }

  private String unknown(String name) {
    List<String> known = new ArrayList<>(declared.keySet());
    ENGINE_TAGS.forEach(tag -> known.add(tag.name()));
    BuiltInTypes.all().forEach(type -> known.add(type.shortName()));
    boolean near = Suggestions.nearest(name, known).isPresent();
    return Suggestions.unknown("component", name, known)
        + (near ? "" : " Declare it under \"components\".");
  }

  private ComponentType declaration(String name, Node value) {
    if (!value.isMapping()) {
      return Character.isLetter(value.isBlank() ? '0' : value.text().charAt(0))
          ? ofKind(name, value.choice("kind", ComponentKind.class), Optional.empty(), value)
          : ofKind(name, ComponentKind.DATA, Optional.of(sized(value)), value);
    }
    Fields fields =
        value.fields("kind", "size", "fields", "inline", "enableable", "cleanup", "maxPerChunk");
    ComponentKind kind =
        fields
            .get("kind")
            .map(k -> k.choice("kind", ComponentKind.class))
            .orElse(ComponentKind.DATA);
    ComponentType type = ofKind(name, kind, struct(fields), value);
    if (fields.get("inline").isPresent()) {
      type = type.withInlineCapacity(fields.require("inline").integer(0, MAX_SIZE));
    }
    if (fields.get("maxPerChunk").isPresent()) {
      type = type.withMaxPerChunk(fields.require("maxPerChunk").integer(1, Integer.MAX_VALUE));
    }
    if (fields.get("cleanup").map(Node::flag).orElse(false)) {
      type = type.asCleanup();
    }
    return fields.get("enableable").map(Node::flag).orElse(false) ? type.asEnableable() : type;
  }

  private Optional<Struct> struct(Fields fields) {
    Optional<Struct> laidOut = fields.get("fields").map(structs::read);
    Optional<Struct> sized = fields.get("size").map(SketchTypes::sized);
    if (laidOut.isPresent() && sized.isPresent() && laidOut.get().size() != sized.get().size()) {
      throw fields
          .require("size")
          .error(
              "the fields take " + laidOut.get().size() + " B. Give only \"size\" or \"fields\".");
    }
    return laidOut.or(() -> sized);
  }

  private static Struct sized(Node size) {
    return Struct.ofSize((int) size.bytes(MAX_SIZE));
  }

  private static ComponentType ofKind(
      String name, ComponentKind kind, Optional<Struct> struct, Node place) {
    if (struct.isPresent()) {
      return ComponentType.described(name, kind, struct.get());
    }
    return switch (kind) {
      case TAG, SHARED, MANAGED -> ComponentType.described(name, kind);
      case DATA, BUFFER, CHUNK -> throw place.error(name + " needs a \"size\" or \"fields\".");
    };
  }
}
