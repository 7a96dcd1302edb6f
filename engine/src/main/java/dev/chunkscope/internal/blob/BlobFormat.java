package dev.chunkscope.internal.blob;

import dev.chunkscope.internal.access.RecordMembers;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * How the values of one Java type are packed: fields back to back with no padding, and a count in
 * front of each list, array and string.
 *
 * @param signature the names and types of all fields, which tells a changed record from the saved
 * @param immutable whether an unpacked value can be handed to many readers; arrays cannot
 */
public record BlobFormat(String signature, boolean immutable, Packer packer, Unpacker unpacker) {
  /** Writes one value. */
  public interface Packer {
    void pack(DataOutput out, Object value) throws Throwable;
  }

  /** Reads one value. */
  public interface Unpacker {
    Object unpack(DataInputStream in) throws Throwable;
  }

  private static final Map<Class<?>, BlobFormat> SCALARS =
      Map.of(
          boolean.class,
              scalar("boolean", (o, v) -> o.writeBoolean((Boolean) v), DataInput::readBoolean),
          byte.class, scalar("byte", (o, v) -> o.writeByte((Byte) v), DataInput::readByte),
          char.class, scalar("char", (o, v) -> o.writeChar((Character) v), DataInput::readChar),
          short.class, scalar("short", (o, v) -> o.writeShort((Short) v), DataInput::readShort),
          int.class, scalar("int", (o, v) -> o.writeInt((Integer) v), DataInput::readInt),
          long.class, scalar("long", (o, v) -> o.writeLong((Long) v), DataInput::readLong),
          float.class, scalar("float", (o, v) -> o.writeFloat((Float) v), DataInput::readFloat),
          double.class,
              scalar("double", (o, v) -> o.writeDouble((Double) v), DataInput::readDouble),
          String.class, scalar("String", (o, v) -> o.writeUTF((String) v), in -> in.readUTF()));

  private static final ClassValue<BlobFormat> OF_RECORDS =
      new ClassValue<>() {
        @Override
        protected BlobFormat computeValue(Class<?> record) {
          return of(record, record.getSimpleName(), List.of());
        }
      };

  public static BlobFormat of(Class<? extends Record> record) {
    return OF_RECORDS.get(record);
  }

  public byte[] pack(Record value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      packer.pack(new DataOutputStream(bytes), value);
    } catch (Throwable thrown) {
      throw new IllegalArgumentException(
          "Cannot pack %s into a blob, which holds no nulls and no text over 64 KiB: %s"
              .formatted(value.getClass().getSimpleName(), thrown),
          thrown);
    }
    return bytes.toByteArray();
  }

  public Object unpack(byte[] packed) {
    try {
      return unpacker.unpack(new DataInputStream(new ByteArrayInputStream(packed)));
    } catch (Throwable thrown) {
      throw new IllegalStateException("Cannot read this blob as " + signature + ".", thrown);
    }
  }

  private static BlobFormat scalar(String name, Packer packer, Unpacker unpacker) {
    return new BlobFormat(name, true, packer, unpacker);
  }

  private static BlobFormat of(Type type, String path, List<Class<?>> outer) {
    if (type instanceof ParameterizedType generic) {
      return generic.getRawType() == List.class
          ? list(of(generic.getActualTypeArguments()[0], path, outer))
          : of(generic.getRawType(), path, outer);
    }
    if (type instanceof Class<?> plain && !outer.contains(plain)) {
      BlobFormat scalar = SCALARS.get(MethodType.methodType(plain).unwrap().returnType());
      if (scalar != null) {
        return scalar;
      } else if (plain.isEnum()) {
        return constants(plain.getEnumConstants());
      } else if (plain.isArray()) {
        return array(plain.componentType(), of(plain.componentType(), path, outer));
      } else if (plain.isRecord()) {
        return record(plain, path, Stream.concat(outer.stream(), Stream.of(plain)).toList());
      }
    }
    throw new IllegalArgumentException(
        ("%s cannot be in a blob: it is a %s. Use primitives, enums, strings, lists, arrays, and"
                + " records of those that do not contain themselves.")
            .formatted(path, type.getTypeName()));
  }

  private static BlobFormat constants(Object[] constants) {
    return scalar(
        Stream.of(constants).map(constant -> ((Enum<?>) constant).name()).toList().toString(),
        (out, value) -> out.writeInt(((Enum<?>) value).ordinal()),
        in -> constants[in.readInt()]);
  }

  private static BlobFormat array(Class<?> component, BlobFormat element) {
    return new BlobFormat(
        element.signature + "[]",
        false,
        (out, value) -> {
          out.writeInt(Array.getLength(value));
          for (int i = 0; i < Array.getLength(value); i++) {
            element.packer.pack(out, Array.get(value, i));
          }
        },
        in -> {
          int length = in.readInt();
          Object array =
              Array.newInstance(component, Objects.checkIndex(length, in.available() + 1));
          for (int i = 0; i < length; i++) {
            Array.set(array, i, element.unpacker.unpack(in));
          }
          return array;
        });
  }

  private static BlobFormat list(BlobFormat element) {
    BlobFormat asArray = array(Object.class, element);
    return new BlobFormat(
        asArray.signature,
        element.immutable,
        (out, value) -> asArray.packer.pack(out, ((List<?>) value).toArray()),
        in -> List.of((Object[]) asArray.unpacker.unpack(in)));
  }

  private static BlobFormat record(Class<?> record, String path, List<Class<?>> outer) {
    List<BlobFormat> fields = new ArrayList<>();
    List<MethodHandle> accessors = new ArrayList<>();
    StringJoiner signature = new StringJoiner(", ", record.getSimpleName() + "(", ")");
    for (RecordComponent field : record.getRecordComponents()) {
      fields.add(of(field.getGenericType(), path + "." + field.getName(), outer));
      accessors.add(RecordMembers.accessor(field));
      signature.add(fields.getLast().signature + " " + field.getName());
    }
    Constructor<?> constructor = RecordMembers.canonical(record);
    return new BlobFormat(
        signature.toString(),
        fields.stream().allMatch(BlobFormat::immutable),
        (out, value) -> {
          for (int i = 0; i < fields.size(); i++) {
            fields.get(i).packer.pack(out, accessors.get(i).invoke(value));
          }
        },
        in -> {
          List<Object> values = new ArrayList<>();
          for (BlobFormat field : fields) {
            values.add(field.unpacker.unpack(in));
          }
          return RecordMembers.construct(constructor, values.toArray());
        });
  }
}
