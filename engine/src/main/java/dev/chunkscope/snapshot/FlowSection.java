package dev.chunkscope.snapshot;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.build.ActivityData;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** For each recent frame: what archetypes gained and lost, and which shared types filtered. */
final class FlowSection {
  private FlowSection() {}

  static void write(BlockWriter out, Collection<Activity> frames) throws IOException {
    out.section(Section.FLOWS);
    out.putInt(frames.size());
    for (Activity frame : frames) {
      out.putInt(frame.flows().size());
      for (Activity.Flow flow : frame.flows()) {
        out.putText(flow.system());
        out.putText(flow.archetype());
        out.putLong(flow.chunksGained());
        out.putLong(flow.chunksLost());
        out.putLong(flow.entitiesGained());
        out.putLong(flow.entitiesLost());
      }
      out.putInt(frame.moves().size());
      for (Activity.Move move : frame.moves()) {
        out.putText(move.system());
        out.putText(move.from().orElse(""));
        out.putText(move.to().orElse(""));
        out.putLong(move.entities());
        out.putLong(move.relabelledChunks());
      }
      out.putInt(frame.filters().size());
      for (Activity.SharedFilter filter : frame.filters()) {
        out.putText(filter.system());
        out.putText(filter.type());
        out.putLong(filter.count());
      }
    }
  }

  /** The frames, with what this section adds to them if the file has it. */
  static List<Activity> read(BlockReader in, List<Activity> frames) throws IOException {
    if (!in.optionalSection(Section.FLOWS)) {
      return frames;
    }
    in.check(in.getInt() == frames.size(), "two sections differ on the number of frames");
    List<Activity> whole = new ArrayList<>();
    for (Activity frame : frames) {
      whole.add(readFrame(in, frame));
    }
    return whole;
  }

  private static Activity readFrame(BlockReader in, Activity frame) throws IOException {
    List<Activity.Flow> flows = new ArrayList<>();
    for (int left = in.getCount(40); left > 0; left--) {
      flows.add(
          new ActivityData.FlowData(
              in.getText(), in.getText(), in.getLong(), in.getLong(), in.getLong(), in.getLong()));
    }
    List<Activity.Move> moves = new ArrayList<>();
    for (int left = in.getCount(28); left > 0; left--) {
      moves.add(
          new ActivityData.MoveData(
              in.getText(), archetype(in), archetype(in), in.getLong(), in.getLong()));
    }
    List<Activity.SharedFilter> filters = new ArrayList<>();
    for (int left = in.getCount(16); left > 0; left--) {
      filters.add(new ActivityData.SharedFilterData(in.getText(), in.getText(), in.getLong()));
    }
    return new ActivityData(1, frame.counters(), frame.queries(), flows, moves, filters);
  }

  private static Optional<String> archetype(BlockReader in) throws IOException {
    return Optional.of(in.getText()).filter(id -> !id.isEmpty());
  }
}
