package dev.chunkscope.source.unity.types;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chunkscope.census.build.Origin;
import dev.chunkscope.census.build.TypeData;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The names of the types of Unity's own packages, by hash, for a file whose assemblies are not at
 * hand. It has no sizes, because a hash does not cover all that decides them.
 */
public final class UnityTypeNames {
  private static final Map<Long, TypeData> BY_HASH = readTable();

  private UnityTypeNames() {}

  /** The type with this hash: its name and assembly, and no figures. */
  public static Optional<TypeData> find(long hash) {
    return Optional.ofNullable(BY_HASH.get(hash));
  }

  private static Map<Long, TypeData> readTable() {
    Map<Long, TypeData> types = new HashMap<>();
    try (InputStream table = UnityTypeNames.class.getResourceAsStream("unity-hashes.txt")) {
      for (String line :
          new String(Objects.requireNonNull(table).readAllBytes(), UTF_8).split("\\R", -1)) {
        if (!line.isEmpty() && !line.startsWith("#")) {
          String[] row = line.split("\t", -1);
          TypeData type = TypeData.unknown(row[0]).withOrigin(Origin.UNITY.in(row[1]));
          for (String hash : row[2].split(" ", -1)) {
            types.put(HexFormat.fromHexDigitsToLong(hash), type);
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return types;
  }
}
