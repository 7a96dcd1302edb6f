package dev.chunkscope.component;

import java.lang.annotation.Annotation;
import java.lang.reflect.RecordComponent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a component type from the declaration of a class. */
final class Declarations {
  private static final Map<Class<?>, FieldType> SCALARS =
      Map.ofEntries(
          Map.entry(boolean.class, FieldType.BOOLEAN),
          Map.entry(byte.class, FieldType.BYTE),
          Map.entry(char.class, FieldType.CHAR),
          Map.entry(short.class, FieldType.SHORT),
          Map.entry(int.class, FieldType.INT),
          Map.entry(long.class, FieldType.LONG),
          Map.entry(float.class, FieldType.FLOAT),
          Map.entry(double.class, FieldType.DOUBLE),
          Map.entry(Entity.class, FieldType.ENTITY),
          Map.entry(BlobRef.class, FieldType.BLOB),
          Map.entry(NativeListRef.class, FieldType.NATIVE_LIST));

  private static final Map<Class<? extends Annotation>, ComponentKind> KINDS =
      Map.of(
          Shared.class, ComponentKind.SHARED,
          BufferElement.class, ComponentKind.BUFFER,
          ChunkComponent.class, ComponentKind.CHUNK,
          Managed.class, ComponentKind.MANAGED);

  private Declarations() {}

  static ComponentType read(Class<?> declared) {
    String name = declared.isAnonymousClass() ? declared.getName() : declared.getSimpleName();
    if (SCALARS.containsKey(declared)) {
      throw new IllegalArgumentException(
          name + " cannot be a component by itself. Make it a field of a record.");
    }
    ComponentKind kind = kindOf(declared);
    String obstacle = whyNotPlain(declared, name, new ArrayDeque<>());
    boolean byReference = kind == ComponentKind.SHARED || kind == ComponentKind.MANAGED;
    if (obstacle != null && !byReference) {
      throw new IllegalArgumentException(
          ("%s cannot be stored in a chunk: %s. Use primitives, enums, entity, blob and list"
                  + " references and records of those, or mark it @Managed or @Shared.")
              .formatted(name, obstacle));
    }
    Struct struct = obstacle == null && kind != ComponentKind.MANAGED ? layOut(declared) : null;
    ComponentType type =
        struct == null
            ? ComponentType.described(name, kind)
            : ComponentType.described(name, kind, struct);
    BufferElement buffer = declared.getAnnotation(BufferElement.class);
    if (buffer != null && buffer.inlineCapacity() != -1) {
      type = type.withInlineCapacity(buffer.inlineCapacity());
    }
    MaxPerChunk max = declared.getAnnotation(MaxPerChunk.class);
    if (max != null) {
      type = type.withMaxPerChunk(max.value());
    }
    if (declared.isAnnotationPresent(Cleanup.class)) {
      type = type.asCleanup();
    }
    return declared.isAnnotationPresent(Enableable.class) ? type.asEnableable() : type;
  }

  private static ComponentKind kindOf(Class<?> declared) {
    List<ComponentKind> marked =
        KINDS.entrySet().stream()
            .filter(entry -> declared.isAnnotationPresent(entry.getKey()))
            .map(Map.Entry::getValue)
            .sorted()
            .toList();
    if (marked.size() > 1) {
      throw new IllegalArgumentException(
          declared.getSimpleName() + " is marked as several kinds: " + marked + ". Keep one.");
    }
    if (marked.isEmpty()) {
      return declared.isRecord() ? ComponentKind.DATA : ComponentKind.MANAGED;
    }
    return marked.getFirst();
  }

  private static @Nullable String whyNotPlain(Class<?> type, String path, Deque<Class<?>> outer) {
    if (!type.isRecord()) {
      return outer.isEmpty() ? "it is not a record" : path + " is a " + type.getSimpleName();
    }
    if (outer.contains(type)) {
      return path + " makes it contain itself";
    }
    outer.push(type);
    for (RecordComponent field : type.getRecordComponents()) {
      if (!SCALARS.containsKey(field.getType()) && !field.getType().isEnum()) {
        String obstacle = whyNotPlain(field.getType(), path + "." + field.getName(), outer);
        if (obstacle != null) {
          return obstacle;
        }
      }
    }
    outer.pop();
    return null;
  }

  private static Struct layOut(Class<?> record) {
    Struct.Builder struct = Struct.builder();
    for (RecordComponent field : record.getRecordComponents()) {
      Class<?> type = field.getType();
      FieldType scalar = SCALARS.get(type);
      if (scalar != null) {
        struct.field(field.getName(), scalar);
      } else if (type.isEnum()) {
        List<String> constants =
            Stream.of(type.getEnumConstants()).map(c -> ((Enum<?>) c).name()).toList();
        struct.field(field.getName(), FieldType.ENUM, constants);
      } else {
        struct.field(field.getName(), layOut(type));
      }
    }
    return struct.build();
  }
}
