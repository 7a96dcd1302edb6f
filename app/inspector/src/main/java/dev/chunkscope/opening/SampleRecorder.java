package dev.chunkscope.opening;

import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.LocalLink;
import dev.chunkscope.link.Message;
import dev.chunkscope.link.Subscription;
import dev.chunkscope.link.Terms;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.OpenedWorld;
import dev.chunkscope.stream.Header;
import dev.chunkscope.stream.StreamWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;

/** Runs a sample flat out into a recording. It waits for the disk, and so loses no frame. */
public final class SampleRecorder {
  private SampleRecorder() {}

  /** Records until the wanted frames have run, or there is enough. Returns the frames recorded. */
  public static long record(
      String source,
      OpenOptions options,
      Path file,
      Subscription wanted,
      BooleanSupplier enough,
      Progress progress) {
    Queue<Message> messages = new ArrayDeque<>();
    try (OpenedWorld.Running sample =
            (OpenedWorld.Running)
                AnySource.open(source, options.withFrames(0), progress).getFirst();
        LocalLink link = new LocalLink(sample.world(), Terms.GAME, wanted, messages::add);
        StreamWriter out = StreamWriter.toFile(file)) {
      out.write(Header.of(sample.world()));
      long frames = 0;
      for (; frames < wanted.frames() && !enough.getAsBoolean(); frames++) {
        progress.report("Recording " + sample.name(), frames, wanted.frames());
        sample.simulation().update(Samples.TIME_STEP);
        writeAll(messages, out);
      }
      link.finishNow("finished");
      writeAll(messages, out);
      return frames;
    } catch (MemoryBudgetException e) {
      throw new InputException(source + ": " + e.getMessage(), e);
    } catch (IOException e) {
      throw FileProblems.writing(file, e);
    }
  }

  private static void writeAll(Queue<Message> messages, StreamWriter out) throws IOException {
    while (!messages.isEmpty()) {
      out.write(messages.remove());
    }
  }
}
