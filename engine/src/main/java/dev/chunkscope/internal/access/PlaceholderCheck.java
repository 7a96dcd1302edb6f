package dev.chunkscope.internal.access;

import dev.chunkscope.component.Entity;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a command buffer's placeholders out of the world, where they would name nothing for ever.
 * Playback replaces those in plain data before it writes, so any that arrives here is a mistake.
 */
public final class PlaceholderCheck {
  /** The fields of a class that are declared to hold entities, directly or in records and lists. */
  private static final ClassValue<List<Field>> ENTITY_FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          List<Field> fields = new ArrayList<>();
          for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
              if (!Modifier.isStatic(field.getModifiers())
                  && holdsEntities(field.getGenericType(), new HashSet<>())
                  && field.trySetAccessible()) {
                fields.add(field);
              }
            }
          }
          return List.copyOf(fields);
        }
      };

  private PlaceholderCheck() {}

  /** Refuses a placeholder in a field of plain data. */
  public static void inField(String path, int index, int version) {
    if (isPlaceholder(index, version)) {
      throw inData(path, new Entity(index, version));
    }
  }

  private static IllegalArgumentException inData(String path, Entity placeholder) {
    return refusal(
        path,
        Bytes.idOf(placeholder),
        "Write the value through the same command buffer, with its set or add.");
  }

  /** Refuses a component object or shared object that holds a placeholder. */
  public static void inObject(Object value) {
    if (!ENTITY_FIELDS.get(value.getClass()).isEmpty()) {
      search(
          value.getClass().getSimpleName(),
          value,
          Collections.newSetFromMap(new IdentityHashMap<>()));
    }
  }

  /** Whether a handle is one that a command buffer gave out. */
  public static boolean isPlaceholder(long id) {
    return isPlaceholder((int) id, (int) (id >> Integer.SIZE));
  }

  private static boolean isPlaceholder(int index, int version) {
    return index < 0 && version > 0;
  }

  private static void search(String path, @Nullable Object value, Set<Object> seen) {
    if (value instanceof Entity entity) {
      if (isPlaceholder(Bytes.idOf(entity))) {
        throw refusal(
            path,
            Bytes.idOf(entity),
            "Playback cannot replace it inside an object. Keep it in a record of plain data.");
      }
    } else if (value != null && seen.add(value)) {
      partsOf(value).forEach(part -> search(path, part, seen));
    }
  }

  private static Stream<?> partsOf(Object value) {
    return switch (value) {
      case Collection<?> items -> items.stream();
      case Map<?, ?> map -> Stream.of(map.keySet(), map.values());
      case Optional<?> optional -> optional.stream();
      case Object[] items -> Stream.of(items);
      default -> ENTITY_FIELDS.get(value.getClass()).stream().flatMap(field -> read(field, value));
    };
  }

  private static Stream<Object> read(Field field, Object owner) {
    try {
      return Stream.ofNullable(field.get(owner));
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + field, e);
    }
  }

  private static boolean holdsEntities(Type type, Set<Type> seen) {
    Stream<? extends Type> parts =
        switch (type) {
          case Class<?> array when array.isArray() -> Stream.of(array.componentType());
          case Class<?> record when record.isRecord() && seen.add(record) ->
              Stream.of(record.getRecordComponents()).map(field -> field.getGenericType());
          case ParameterizedType generic -> Stream.of(generic.getActualTypeArguments());
          case GenericArrayType array -> Stream.of(array.getGenericComponentType());
          case WildcardType wildcard -> Stream.of(wildcard.getUpperBounds());
          default -> Stream.of();
        };
    return type.equals(Entity.class) || parts.anyMatch(part -> holdsEntities(part, seen));
  }

  private static IllegalArgumentException refusal(String path, long id, String advice) {
    return new IllegalArgumentException(
        "%s holds %s, a command buffer's placeholder for an entity that does not exist yet. %s"
            .formatted(path, Bytes.entityOf(id), advice));
  }
}
