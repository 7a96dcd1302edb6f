package dev.chunkscope.source;

import dev.chunkscope.input.InputException;
import dev.chunkscope.input.InputFile;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Says what a file that is no source seems to be, and what to open in its place. */
final class ForeignFiles {
  private static final int FIRST_BYTES = 512;
  private static final int SEARCHED_BYTES = 1 << 16;
  private static final Pattern SKETCH_KEY =
      Pattern.compile("(?i)(?<![\\w.])(components|entities)[\"']?\\s*:");
  private static final String OPEN_THE_PROJECT =
      "Open the project's folder, or the folder of a build.";
  private static final String OPEN_THE_BUILD = "Open the folder of the whole build.";
  private static final String UNPACK = "Unpack it first: only gzip and zip are read as they are.";
  private static final String OPEN_A_SOURCE =
      "Open a snapshot, a sketch, a capture, a recording, or a Unity scene, save, build or project.";

  /**
   * A kind of file.
   *
   * @param start matches its first bytes, each taken as the character of that number
   */
  private record Kind(Pattern start, String seemsToBe, String instead) {
    Kind(String start, String seemsToBe, String instead) {
      this(Pattern.compile(start, Pattern.DOTALL), seemsToBe, instead);
    }
  }

  private static final List<Kind> KINDS =
      List.of(
          new Kind(
              "%YAML 1\\.1\\s+%TAG !u!",
              "a Unity scene or asset as the editor saves it, before baking", OPEN_THE_PROJECT),
          new Kind("fileFormatVersion: ", "a Unity .meta file", OPEN_THE_PROJECT),
          new Kind("UnityFS\\x00", "a Unity asset bundle", OPEN_THE_BUILD),
          new Kind("UnityWebData", "the data of a Unity web build", OPEN_THE_BUILD),
          new Kind(
              "\\xcd\\xae\\xab\\xae",
              "a snapshot of Unity's Memory Profiler",
              "Save a capture of the running world instead: see docs/captures.md."),
          new Kind(
              "\\x03\\x00{11}.*DOTSBIN!",
              "the header of a baked Unity scene",
              "Open the .entities file beside it, or the folder of its build or project."),
          new Kind(
              ".*0[xX]\\p{XDigit}{16} - +\\d+ - ",
              "Unity's log of type names",
              "Open a scene or a save, and give this as its type names."),
          new Kind(
              "MZ.*\\x00",
              "a program or a .NET assembly",
              OPEN_THE_BUILD
                  + " To describe the types of a Unity file, give the assemblies' folder."),
          new Kind("\\x7fELF|\\xcf\\xfa\\xed\\xfe", "a program", OPEN_THE_BUILD),
          new Kind(
              "JAVA PROFILE ",
              "a Java heap dump",
              "Chunks are off the heap. Save a snapshot of the world instead."),
          new Kind(
              "PK\\x03\\x04",
              "a zip inside another compressed file",
              "Unpack the outer one first."),
          new Kind("\\x1f\\x8b", "gzip inside gzip", "Unpack it once first."),
          new Kind("7z\\xbc\\xaf", "a 7z archive", UNPACK),
          new Kind("Rar!\\x1a", "a RAR archive", UNPACK),
          new Kind(".{257}ustar", "a tar archive", UNPACK),
          new Kind("\\x28\\xb5\\x2f\\xfd", "compressed with Zstandard", UNPACK),
          new Kind("\\x04\\x22\\x4d\\x18", "compressed with LZ4", UNPACK),
          new Kind("\\xfd7zXZ", "compressed with xz", UNPACK),
          new Kind("BZh\\d1AY", "compressed with bzip2", UNPACK),
          new Kind("\\x89PNG|\\xff\\xd8\\xff|GIF8[79]a", "a picture", OPEN_A_SOURCE),
          new Kind(
              "\\s*\\{\\s*\"format\": \\d+,\\s*\"(worlds|before)\"",
              "a report",
              "Open the source that it was made from."),
          new Kind(
              "(?i)(#[^\\n]*\\n|\\s)*+max\\w+:",
              "a budget",
              "Open a world, and check it against this budget."),
          new Kind("%PDF-", "a PDF document", OPEN_A_SOURCE),
          new Kind("(?i)\\s*<(!doctype html|html)", "a web page, such as a report", OPEN_A_SOURCE),
          new Kind(
              ".+DOTSBIN!",
              "a Unity world inside a game's own wrapper",
              "Cut off the bytes before \"DOTSBIN!\", and open the rest."));

  /** Text has no zero bytes, unless a byte-order mark says that it is UTF-16 or UTF-32. */
  private static final Kind BINARY =
      new Kind(
          "(?!\\xff\\xfe|\\xfe\\xff|\\x00\\x00\\xfe\\xff).*\\x00",
          "binary data of a kind that Chunkscope does not know",
          OPEN_A_SOURCE);

  /** Text can look like anything, so these are tried only on a file that has no key of a sketch. */
  private static final List<Kind> TEXTS =
      List.of(
          new Kind(
              "m_EditorVersion: |.*\"com\\.unity\\.",
              "a part of a Unity project",
              OPEN_THE_PROJECT),
          new Kind(
              "(.*\\n)?(using [\\w.]+;|namespace [\\w.]+\\s*[{;])",
              "C# source code",
              OPEN_THE_PROJECT + " To price a struct, describe it in a sketch."),
          new Kind("\\s*<[?\\w]", "XML", OPEN_A_SOURCE));

  private static final Kind TEXT =
      new Kind(
          "",
          "text that is no sketch, which has the keys \"components\" and \"entities\"",
          OPEN_A_SOURCE);

  private ForeignFiles() {}

  /** The error for a file that could not be read as a sketch, if it was never meant to be one. */
  static Optional<InputException> explain(InputFile file) {
    String start = new String(file.start(FIRST_BYTES), StandardCharsets.ISO_8859_1);
    Function<Kind, String> cause =
        kind -> "this seems to be " + kind.seemsToBe + ". " + kind.instead;
    Predicate<Kind> matches = kind -> kind.start.matcher(start).lookingAt();
    return KINDS.stream()
        .filter(matches)
        .findFirst()
        .map(cause)
        .or(
            () ->
                Optional.of("not a snapshot, or one whose start is damaged or missing.")
                    .filter(_ -> Saving.hasExtension(file.path(), Saving.SNAPSHOT)))
        .or(() -> Optional.of(BINARY).filter(matches).map(cause))
        .or(() -> textKindOf(file, matches).map(cause))
        .map(text -> new InputException(file.path() + ": " + text));
  }

  private static Optional<Kind> textKindOf(InputFile file, Predicate<Kind> matches) {
    // Without its zeros, UTF-16 is near enough to find a key in.
    String text =
        new String(file.start(SEARCHED_BYTES), StandardCharsets.ISO_8859_1).replace("\0", "");
    if (SKETCH_KEY.matcher(text).find()) {
      return Optional.empty();
    }
    boolean namedAsSketch = file.name().matches("(?i).*\\.(ya?ml|json)");
    return TEXTS.stream()
        .filter(matches)
        .findFirst()
        .or(() -> Optional.of(TEXT).filter(_ -> !namedAsSketch));
  }
}
