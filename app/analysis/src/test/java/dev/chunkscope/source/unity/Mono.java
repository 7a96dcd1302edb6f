package dev.chunkscope.source.unity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * A C# compiler and runtime.
 *
 * @param home the folder that holds {@code bin/mono}
 * @param folder where it compiles and runs
 */
public record Mono(Path home, Path folder) {
  /** Skips the calling test if no Mono was given. */
  public static Mono in(Path folder) {
    String home = System.getProperty("chunkscope.mono", "");
    assumeFalse(home.isBlank(), "needs -Dchunkscope.mono=FOLDER, the one that holds bin/mono");
    return new Mono(Path.of(home), folder);
  }

  public void compile(String output, String... arguments) throws Exception {
    Stream<String> options =
        Stream.of(
            "-nologo",
            "-unsafe",
            "-out:" + output,
            output.endsWith(".dll") ? "-t:library" : "-t:exe");
    outputOf(tool("csc", Stream.concat(options, Stream.of(arguments))));
  }

  /** Runs a program to its end, and returns what it printed. */
  public String run(String program) throws Exception {
    return outputOf(process(program));
  }

  public ProcessBuilder process(String... programAndArguments) {
    return tool("mono", Stream.of(programAndArguments));
  }

  private ProcessBuilder tool(String name, Stream<String> arguments) {
    return new ProcessBuilder(
            Stream.concat(Stream.of(home.resolve("bin").resolve(name).toString()), arguments)
                .toList())
        .directory(folder.toFile())
        .redirectErrorStream(true);
  }

  private static String outputOf(ProcessBuilder builder) throws Exception {
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
