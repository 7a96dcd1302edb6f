package dev.chunkscope.source.unity.dotnet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out where a 64-bit Mono runtime puts the fields of structs in memory. */
public final class StructLayouts {
  private static final int POINTER_BYTES = 8;
  private static final int MAX_STRUCT_DEPTH = 64;
  private static final int MAX_STRUCT_BYTES = 1 << 24;

  private final Map<ClrType, Layout> known = new HashMap<>();

  /**
   * What a field of some type takes.
   *
   * @param offsets of each of its {@linkplain ClrType#fields() fields}, if it is a struct
   * @param holdsReferences whether it is or holds an object, in which case the runtime is free to
   *     order its fields otherwise
   */
  public record Layout(int size, int alignment, List<Integer> offsets, boolean holdsReferences) {}

  /**
   * The layout of a field of this type.
   *
   * @throws AbsentTypeException if a struct inside it is defined by no loaded assembly
   */
  public Layout of(ClrType type) {
    return of(type, 0);
  }

  private Layout of(ClrType type, int depth) {
    if (type instanceof Primitive primitive) {
      return new Layout(primitive.size(), primitive.size(), List.of(), false);
    }
    Layout layout = known.get(type);
    if (layout == null) {
      boolean pointer = type instanceof Indirection indirection && !indirection.isArray();
      layout =
          type.isValueType()
              ? ofStruct(type, depth)
              : new Layout(POINTER_BYTES, POINTER_BYTES, List.of(), !pointer);
      known.put(type, layout);
    }
    return layout;
  }

  private Layout ofStruct(ClrType type, int depth) {
    if (depth > MAX_STRUCT_DEPTH) {
      throw new MetadataException(type.typeName().fullName() + " contains itself");
    }
    int packing = type instanceof DefinedType defined ? defined.declaredPacking() : 0;
    int declaredSize = type instanceof DefinedType defined ? defined.declaredSize() : 0;
    List<Integer> offsets = new ArrayList<>();
    long end = 0;
    int widest = 1;
    boolean references = false;
    boolean explicit = false;
    for (Field field : type.fields()) {
      Layout inner = of(field.type(), depth + 1);
      int alignment = packing > 0 ? Math.min(packing, inner.alignment) : inner.alignment;
      explicit = field.offset().isPresent();
      int offset =
          requireSane(type, explicit ? field.offset().getAsInt() : roundUp(end, alignment));
      offsets.add(offset);
      end = Math.max(end, offset + (long) inner.size);
      widest = Math.max(widest, alignment);
      references |= inner.holdsReferences;
    }
    long size = Math.max(Math.max(end, requireSane(type, declaredSize)), 1);
    // Only a struct whose offsets and size were both given by hand is left unpadded.
    size = explicit && declaredSize > 0 ? size : roundUp(size, widest);
    return new Layout(requireSane(type, size), widest, List.copyOf(offsets), references);
  }

  private static long roundUp(long bytes, int alignment) {
    return Math.ceilDiv(bytes, alignment) * alignment;
  }

  private static int requireSane(ClrType type, long bytes) {
    if (bytes < 0 || bytes > MAX_STRUCT_BYTES) {
      throw new MetadataException(type.typeName().fullName() + " has an impossible size");
    }
    return (int) bytes;
  }
}
