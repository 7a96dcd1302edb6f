package dev.chunkscope.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.Message;
import dev.chunkscope.live.FrameNumbers;
import dev.chunkscope.live.Watch;
import dev.chunkscope.live.Worlds;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.stream.Header;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Recognises and reads recordings. */
public final class Recordings {
  public static final String EXTENSION = ".recording";

  private Recordings() {}

  /** Whether a file is named as a recording, or starts as one. */
  public static boolean recognises(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (RecordingBytes bytes = new RecordingBytes(file)) {
      if (isNamedAsOne(file)) {
        return true;
      }
      String start = new String(RecordingBytes.unpacked(bytes.stream).readNBytes(40), UTF_8);
      return start.matches("(?s)\uFEFF?\\s*\\{\\s*\"" + Header.MARKER + "\".*");
    } catch (IOException | InputException unreadable) {
      return false; // Whoever reads it next says why.
    }
  }

  public static boolean isNamedAsOne(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION);
  }

  /**
   * For each world that the options ask for, the census of their frame, or the last before it.
   *
   * @throws InputException if there is none, or the recording cannot be read
   */
  public static List<Census> read(Path file, OpenOptions options, Progress progress) {
    try (RecordingFile in = new RecordingFile(file, RecordingFile.AtEnd.STOP)) {
      Map<Integer, RecordedWorld> worlds = new LinkedHashMap<>();
      for (int world : Worlds.chosen(file.toString(), in.header(), options)) {
        worlds.put(world, new RecordedWorld(options.at().orElse(Long.MAX_VALUE)));
      }
      readAll(file, in, worlds, progress);
      return worlds.values().stream().map(world -> world.census(file, in.hasEnded())).toList();
    }
  }

  /** Gives every message of each world that the options ask for to a consumer of its own. */
  public static <C extends Consumer<Message>> List<C> visit(
      Path file, OpenOptions options, Supplier<C> newConsumer, Progress progress) {
    try (RecordingFile in = new RecordingFile(file, RecordingFile.AtEnd.STOP)) {
      List<C> consumers = new ArrayList<>();
      Map<Integer, Consumer<Message>> worlds = new HashMap<>();
      for (int world : Worlds.chosen(file.toString(), in.header(), options)) {
        C consumer = newConsumer.get();
        FrameNumbers numbers = new FrameNumbers();
        consumers.add(consumer);
        worlds.put(world, message -> consumer.accept(numbers.inOrder(message)));
      }
      readAll(file, in, worlds, progress);
      return consumers;
    }
  }

  /** Opens a watch on each world that the options ask for, and follows the file while it grows. */
  public static List<Watch> replay(Path file, OpenOptions options) {
    try (RecordingFile in = new RecordingFile(file, RecordingFile.AtEnd.STOP)) {
      return Worlds.chosen(file.toString(), in.header(), options).stream()
          .map(world -> Replay.start(file, world, options.at()))
          .toList();
    }
  }

  private static void readAll(
      Path file,
      RecordingFile in,
      Map<Integer, ? extends Consumer<Message>> worlds,
      Progress progress) {
    String step = "Reading " + file.getFileName();
    long size = in.size();
    for (var told = in.next(); told.isPresent(); told = in.next()) {
      progress.report(step, Math.min(in.position(), size), size);
      Consumer<Message> world = worlds.get(told.get().world());
      if (world != null) {
        world.accept(told.get().message());
      }
    }
  }
}
