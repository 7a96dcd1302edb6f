package dev.chunkscope.source.unity.types;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.InputFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code ExportedTypes.log} that a player build writes: a name for each hash, and no sizes. */
public final class TypeNamesLog {
  public static final String FILE_NAME = "ExportedTypes.log";

  private static final long MAX_BYTES = 256L << 20;
  private static final Pattern TYPE_LINE =
      Pattern.compile("\\uFEFF?\\s*+0[xX](\\p{XDigit}{16})\\s*+-\\s*+\\d++\\s*+-\\s*+(\\S.*+)");

  private TypeNamesLog() {}

  /**
   * The names by hash, as reflection prints them.
   *
   * @throws InputException if the file cannot be read, or names no type
   */
  public static Map<Long, String> read(InputFile file) {
    Path log = file.path();
    Map<Long, String> names = new HashMap<>();
    try (BufferedReader lines =
        new BufferedReader(new InputStreamReader(file.open(), UTF_8.newDecoder()))) {
      if (file.size() > MAX_BYTES) {
        throw new InputException(log + ": too large to be an " + FILE_NAME + ".");
      }
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        Matcher type = TYPE_LINE.matcher(line);
        if (type.matches()) {
          names.put(HexFormat.fromHexDigitsToLong(type.group(1)), type.group(2).strip());
        }
      }
    } catch (IOException e) {
      throw FileProblems.reading(log, e);
    }
    if (names.isEmpty()) {
      throw new InputException(
          log
              + ": names no types. A player build writes Logs/"
              + FILE_NAME
              + " in the project's folder.");
    }
    return names;
  }
}
