package dev.chunkscope.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.stream.GameFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A {@link Skirmish} in a JVM of its own. */
public final class GameProcess implements AutoCloseable {
  public final Process process;

  private final Map<Long, String> totals = new ConcurrentHashMap<>();
  private final Queue<String> otherLines = new ConcurrentLinkedQueue<>();
  private final Thread reader;

  /** Starts one that listens, and waits for its first frame. */
  public GameProcess() throws IOException {
    this(List.of());
  }

  /**
   * Starts one, and waits for its first frame.
   *
   * @param launcher what its command is given to
   */
  public GameProcess(List<String> launcher, String... arguments) throws IOException {
    List<String> command = new ArrayList<>(launcher);
    command.addAll(java(Skirmish.class, arguments));
    process = new ProcessBuilder(command).redirectErrorStream(true).start();
    reader =
        Thread.ofPlatform()
            .daemon()
            .start(() -> process.inputReader(UTF_8).lines().forEach(this::read));
    awaitMoreFrames(1);
  }

  /** The command that runs a class in a new JVM, which shares this one's folder of games. */
  public static List<String> java(Class<?> main, String... arguments) {
    return Stream.concat(
            Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Dchunkscope.running=" + GameFile.folder().toAbsolutePath(),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()),
            Stream.of(arguments))
        .toList();
  }

  /** Waits for something that must come. The test's time-out is the only limit. */
  public static void await(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      assertThat(Thread.currentThread().isInterrupted()).as("timed out").isFalse();
      LockSupport.parkNanos(5_000_000);
    }
  }

  public String source() {
    return "live:" + process.pid();
  }

  /** The totals that the game itself took after a frame, as text. */
  public String totalsAfter(long frame) {
    await(() -> totals.containsKey(frame));
    return totals.get(frame);
  }

  public String messages() {
    return String.join("\n", otherLines);
  }

  public void awaitMoreFrames(int frames) {
    int wanted = totals.size() + frames;
    await(() -> totals.size() >= wanted || !process.isAlive());
    assertThat(process.isAlive()).as(this::messages).isTrue();
  }

  /** Lets it end by itself, and checks that it ran every frame and ran it right. */
  public void finish() throws IOException, InterruptedException {
    process.getOutputStream().close();
    assertThat(process.waitFor()).as(this::messages).isZero();
    reader.join();
    for (long frame = 1; frame <= totals.size(); frame++) {
      assertThat(totals.get(frame)).contains("chunks=" + Skirmish.chunksAfter(frame) + ",");
    }
  }

  public void kill() {
    process.toHandle().destroyForcibly();
    var _ = process.onExit().join();
  }

  @Override
  public void close() {
    kill();
  }

  private void read(String line) {
    String[] words = line.split(" ", 3);
    if (words.length == 3 && words[0].equals("frame")) {
      totals.put(Long.parseLong(words[1]), words[2]);
    } else {
      otherLines.add(line);
    }
  }
}
