package dev.chunkscope.internal.migration;

import dev.chunkscope.component.BlobRef;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.ChunkComponent;
import dev.chunkscope.component.Cleanup;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Enableable;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.Managed;
import dev.chunkscope.component.MaxPerChunk;
import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.component.Shared;
import dev.chunkscope.component.Struct;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationValue;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.attribute.RecordAttribute;
import java.lang.classfile.attribute.RecordComponentInfo;
import java.lang.reflect.AccessFlag;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells what {@link ComponentType#of} would say of a class from its class file, so that no class is
 * loaded, and no code run, because a snapshot names it.
 */
final class ClassFiles {
  private static final Map<String, FieldType> SCALARS =
      Map.ofEntries(
          Map.entry("Z", FieldType.BOOLEAN),
          Map.entry("B", FieldType.BYTE),
          Map.entry("C", FieldType.CHAR),
          Map.entry("S", FieldType.SHORT),
          Map.entry("I", FieldType.INT),
          Map.entry("J", FieldType.LONG),
          Map.entry("F", FieldType.FLOAT),
          Map.entry("D", FieldType.DOUBLE),
          Map.entry(Entity.class.descriptorString(), FieldType.ENTITY),
          Map.entry(BlobRef.class.descriptorString(), FieldType.BLOB),
          Map.entry(NativeListRef.class.descriptorString(), FieldType.NATIVE_LIST));

  private final ClassLoader loader;

  ClassFiles(ClassLoader loader) {
    this.loader = loader;
  }

  /** The type that a class declares; empty if it cannot be read, or cannot be a component. */
  Optional<ComponentType> describe(SavedClass saved, String simpleName) {
    try {
      return Optional.of(typeOf(read(saved.file()), simpleName));
    } catch (IOException | IllegalArgumentException _) {
      return Optional.empty(); // The game is told why if it uses the class.
    }
  }

  private ComponentType typeOf(ClassModel model, String name) throws IOException {
    ComponentKind kind = kindOf(model);
    Map<String, List<String>> constants = new HashMap<>();
    Struct struct = kind == ComponentKind.MANAGED ? null : layOut(model, "", constants, List.of());
    if (struct == null && kind != ComponentKind.MANAGED && kind != ComponentKind.SHARED) {
      throw new IllegalArgumentException(name + " is not plain data.");
    }
    ComponentType type =
        struct == null
            ? ComponentType.described(name, kind)
            : ComponentType.described(name, kind, withConstants(struct, constants));
    type =
        numberIn(model, BufferElement.class)
            .filter(inline -> inline != -1)
            .map(type::withInlineCapacity)
            .orElse(type);
    type = numberIn(model, MaxPerChunk.class).map(type::withMaxPerChunk).orElse(type);
    type = mark(model, Cleanup.class).isPresent() ? type.asCleanup() : type;
    return mark(model, Enableable.class).isPresent() ? type.asEnableable() : type;
  }

  private static ComponentKind kindOf(ClassModel model) {
    if (mark(model, Shared.class).isPresent()) {
      return ComponentKind.SHARED;
    } else if (mark(model, BufferElement.class).isPresent()) {
      return ComponentKind.BUFFER;
    } else if (mark(model, ChunkComponent.class).isPresent()) {
      return ComponentKind.CHUNK;
    }
    boolean record = model.findAttribute(Attributes.record()).isPresent();
    return record && mark(model, Managed.class).isEmpty()
        ? ComponentKind.DATA
        : ComponentKind.MANAGED;
  }

  /** Null unless it is a record of plain data. Collects the constants of its enums by path. */
  private @Nullable Struct layOut(
      ClassModel model, String path, Map<String, List<String>> constants, List<String> outer)
      throws IOException {
    Optional<RecordAttribute> record = model.findAttribute(Attributes.record());
    String self = model.thisClass().asInternalName();
    if (record.isEmpty() || outer.contains(self)) {
      return null;
    }
    Struct.Builder struct = Struct.builder();
    for (RecordComponentInfo field : record.get().components()) {
      String name = field.name().stringValue();
      String descriptor = field.descriptor().stringValue();
      FieldType scalar = SCALARS.get(descriptor);
      if (scalar != null) {
        struct.field(name, scalar);
        continue;
      } else if (field.descriptorSymbol().isArray()) {
        return null;
      }
      ClassModel inner = read(descriptor.substring(1, descriptor.length() - 1) + ".class");
      if (inner.flags().has(AccessFlag.ENUM)) {
        struct.field(name, FieldType.ENUM);
        constants.put(path + name, constantsOf(inner));
        continue;
      }
      List<String> enclosing = Stream.concat(outer.stream(), Stream.of(self)).toList();
      Struct nested = layOut(inner, path + name + ".", constants, enclosing);
      if (nested == null) {
        return null;
      }
      struct.field(name, nested);
    }
    return struct.build();
  }

  private static List<String> constantsOf(ClassModel model) {
    return model.fields().stream()
        .filter(field -> field.flags().has(AccessFlag.ENUM))
        .map(field -> field.fieldName().stringValue())
        .toList();
  }

  private static Struct withConstants(Struct struct, Map<String, List<String>> constants) {
    return new Struct(
        struct.size(),
        struct.fields().stream()
            .map(
                it ->
                    new Struct.Field(
                        it.name(),
                        it.type(),
                        it.offset(),
                        constants.getOrDefault(it.name(), List.of())))
            .toList());
  }

  private static Optional<Integer> numberIn(ClassModel model, Class<?> annotation) {
    return mark(model, annotation).stream()
        .flatMap(found -> found.elements().stream())
        .map(element -> ((AnnotationValue.OfInt) element.value()).intValue())
        .findFirst();
  }

  private static Optional<Annotation> mark(ClassModel model, Class<?> annotation) {
    return model.findAttribute(Attributes.runtimeVisibleAnnotations()).stream()
        .flatMap(all -> all.annotations().stream())
        .filter(found -> found.className().equalsString(annotation.descriptorString()))
        .findFirst();
  }

  private ClassModel read(String file) throws IOException {
    try (InputStream in = loader.getResourceAsStream(file)) {
      if (in == null) {
        throw new NoSuchFileException(file);
      }
      return ClassFile.of().parse(in.readAllBytes());
    }
  }
}
