package dev.chunkscope.cli;

import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.InputException;
import dev.chunkscope.report.Format;
import dev.chunkscope.report.Report;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that writes a report. */
final class OutputOptions {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text, json, csv or html. Default: by the extension of --output, or else text.")
  private @Nullable Format format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to this file, and not to standard output.")
  private @Nullable Path file;

  @Option(
      names = "--rows",
      paramLabel = "N",
      converter = SourceOptions.Count.class,
      description = "The most rows of a table. Default: 30 in text, 500 in HTML.")
  private @Nullable Integer rows;

  /** Writes the report, though never over one of the sources that it was made from. */
  void write(Report report, Terminal terminal, String... sources) {
    Format chosen = format == null ? formatByExtension() : format;
    int most = rows == null ? chosen.defaultRows() : rows;
    if (file == null) {
      report.write(chosen, most, terminal.out());
    } else {
      refuseOverwriting(file, sources);
      report.write(chosen, most, file);
    }
  }

  static void refuseOverwriting(Path output, String... sources) {
    for (String source : sources) {
      if (isSource(output, source)) {
        throw new InputException(
            output + ": this would overwrite the source. Choose another name.");
      }
    }
  }

  static boolean isSource(Path output, String source) {
    try {
      return Files.exists(output)
          && new File(source).exists()
          && Files.isSameFile(output, Path.of(source));
    } catch (IOException e) {
      throw FileProblems.writing(output, e);
    }
  }

  private Format formatByExtension() {
    String name = String.valueOf(file).toUpperCase(Locale.ROOT);
    return Stream.of(Format.values())
        .filter(it -> name.endsWith("." + it))
        .findFirst()
        .orElse(Format.TEXT);
  }
}
