package dev.chunkscope.unity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.source.unity.Mono;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Siege.cs, a game on stand-ins for Unity, in a process of its own with the real package. */
final class UnityGame implements AutoCloseable {
  final Process process;

  /** Compiles it into the folder of this Mono. */
  static void compile(Mono mono) throws Exception {
    mono.compile(
        "Unity.dll",
        UnityPackage.resource("EntitiesStandIn.cs"),
        UnityPackage.resource("EngineStandIn.cs"));
    UnityPackage.compile(mono, List.of(mono.folder().resolve("Unity.dll")));
    mono.compile(
        "Siege.exe",
        "-r:Unity.dll,UnityEditor.dll,Chunkscope.Capture.dll,Chunkscope.Probe.dll",
        UnityPackage.resource("Siege.cs"));
  }

  /** Starts it in a folder, in which it also says that it listens. */
  UnityGame(Mono mono, Path folder, String... arguments) throws IOException {
    String program = mono.folder().resolve("Siege.exe").toString();
    ProcessBuilder builder =
        mono.process(
            Stream.concat(Stream.of(program), Stream.of(arguments)).toArray(String[]::new));
    builder.environment().put("CHUNKSCOPE_RUNNING", folder.resolve("running").toString());
    process = builder.directory(folder.toFile()).start();
  }

  /** Gives orders, and returns what it printed while it followed them. */
  List<String> order(String... orders) throws IOException {
    List<String> printed = new ArrayList<>();
    for (String order : orders) {
      Writer in = process.outputWriter(UTF_8);
      in.write(order + "\n");
      in.flush();
      BufferedReader out = process.inputReader(UTF_8);
      for (String line = out.readLine(); !"ok".equals(line); line = out.readLine()) {
        assertThat(line).as("the game ended on %s, after %s", order, printed).isNotNull();
        printed.add(line);
      }
    }
    return printed;
  }

  /** Ends it as a player would, and sees that it ends well. */
  void quit() throws IOException, InterruptedException {
    process.outputWriter(UTF_8).close();
    assertThat(process.waitFor()).isZero();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
