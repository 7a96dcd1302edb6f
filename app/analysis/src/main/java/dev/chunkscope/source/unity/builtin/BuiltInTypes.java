package dev.chunkscope.source.unity.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.census.build.WellKnownTypes;
import dev.chunkscope.component.ComponentKind;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** The public component types of Unity's Entities, Entities Graphics and Physics packages. */
public final class BuiltInTypes {
  private static final String NONE = "-";
  private static final List<TypeData> ALL = readTable();

  private BuiltInTypes() {}

  /** All of them, by full name. No two have the same short name. */
  public static List<TypeData> all() {
    return ALL;
  }

  /** The type with this short or full name, in any letter case. It carries its full name. */
  public static Optional<TypeData> named(String name) {
    return ALL.stream()
        .filter(
            type -> name.equalsIgnoreCase(type.shortName()) || name.equalsIgnoreCase(type.name()))
        .findFirst();
  }

  private static List<TypeData> readTable() {
    try (InputStream table = BuiltInTypes.class.getResourceAsStream("unity-types.txt")) {
      return new String(Objects.requireNonNull(table).readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> typeOf(line.split(" +", -1)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static TypeData typeOf(String[] row) {
    TypeData type = TypeData.of(row[0], ComponentKind.valueOf(row[1].toUpperCase(Locale.ROOT)));
    if (!row[2].equals(NONE)) {
      type = type.withSize(Integer.parseInt(row[2]));
    }
    if (!row[3].equals(NONE)) {
      type = type.withInlineCapacity(Integer.parseInt(row[3]));
    }
    return WellKnownTypes.markUnitys(type.withEnableable(!row[4].equals(NONE)));
  }
}
