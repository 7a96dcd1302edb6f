package dev.chunkscope.source.unity.dotnet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/**
 * A type that is referred to, and that no loaded assembly defines. Often its name is all that is
 * needed. The fields of the core library's commonest types are known all the same.
 *
 * @param isValueType what the reference to it said; false if it did not say
 */
public record AbsentType(TypeName typeName, boolean isValueType, List<ClrType> arguments)
    implements ClrType {

  @Override
  public List<Field> fields() {
    List<ClrType> types =
        switch (typeName.fullName()) {
          case "System.Object" -> List.of();
          case "System.String" -> List.of(Primitive.INT32, Primitive.CHAR);
          case "System.Guid" -> guidFields();
          default -> throw new AbsentTypeException(typeName);
        };
    return types.stream().map(type -> new Field("", type, OptionalInt.empty(), false)).toList();
  }

  private static List<ClrType> guidFields() {
    List<ClrType> types =
        new ArrayList<>(List.of(Primitive.INT32, Primitive.INT16, Primitive.INT16));
    types.addAll(Collections.nCopies(8, Primitive.BYTE));
    return types;
  }
}
