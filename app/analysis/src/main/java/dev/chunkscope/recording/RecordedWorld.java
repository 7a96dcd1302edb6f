package dev.chunkscope.recording;

import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.input.InputException;
import dev.chunkscope.link.Message;
import dev.chunkscope.live.FrameNumbers;
import dev.chunkscope.live.History;
import dev.chunkscope.live.Timeline;
import dev.chunkscope.text.Units;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects what a recording tells of one world, up to a frame. It parses few of the censuses. */
final class RecordedWorld implements Consumer<Message> {
  /** Enough to tell an archetype that only grows. */
  private static final int MAX_POINTS = 31;

  private final FrameNumbers numbers = new FrameNumbers();
  private final Timeline timeline = new Timeline(Timeline.BUDGET);
  private final long lastWanted;
  private List<Message.CensusTaken> points = new ArrayList<>();
  private long lastFrame = -1;
  private long missingFrames;
  private long censuses;
  private long stride = 1;
  private Message.@Nullable CensusTaken latest;
  private OptionalLong firstFrame = OptionalLong.empty();

  RecordedWorld(long lastWanted) {
    this.lastWanted = lastWanted;
  }

  @Override
  public void accept(Message message) {
    Message next = numbers.inOrder(message);
    if (next instanceof Message.Frame frame && frame.number() <= lastWanted) {
      timeline.record(frame);
      countMissingBefore((Message.Frame) message);
    } else if (next instanceof Message.CensusTaken taken) {
      firstFrame = OptionalLong.of(firstFrame.orElse(taken.frame()));
      if (taken.frame() <= lastWanted && (!taken.midFrame() || latest == null)) {
        keep(taken);
      }
    }
  }

  /** The last census, with the profile of the frames up to it, and how its archetypes grew. */
  Census census(Path file, boolean whole) {
    if (latest == null) {
      throw new InputException(
          firstFrame.isEmpty()
              ? file + ": the recording ends before its first census."
              : "%s: has no census at or before frame %s. Its first is of frame %s."
                  .formatted(file, Units.count(lastWanted), Units.count(firstFrame.getAsLong())));
    }
    Census census = latest.census().get();
    List<Census> earlier =
        points.stream()
            .filter(it -> it.frame() < census.frame())
            .map(it -> it.census().get())
            .toList();
    List<String> notes = new ArrayList<>();
    if (!whole) {
      notes.add(
          "The recording was cut off after frame %s, or is still being written."
              .formatted(Units.count(numbers.last())));
    }
    if (missingFrames > 0) {
      notes.add(
          "The recording lacks %s, so the systems' totals are too low. Its disk or its reader was too slow, or the game skipped them by loading a save."
              .formatted(Units.count(missingFrames, "frame")));
    }
    return CensusBuilder.copy(timeline.history().withProfile(census, Long.MAX_VALUE))
        .history(History.growthUpTo(census, earlier))
        .earlier(earlier)
        .notes(notes)
        .build();
  }

  /** It goes by the game's own numbers. */
  private void countMissingBefore(Message.Frame frame) {
    missingFrames += lastFrame < 0 ? 0 : Math.max(0, frame.number() - lastFrame - 1);
    lastFrame = frame.number();
  }

  private void keep(Message.CensusTaken taken) {
    latest = taken;
    if (censuses++ % stride == 0) {
      points.add(taken);
    }
    if (points.size() > MAX_POINTS) {
      List<Message.CensusTaken> all = points;
      points =
          new ArrayList<>(
              IntStream.range(0, all.size() / 2).mapToObj(i -> all.get(2 * i)).toList());
      stride *= 2;
    }
  }
}
