package dev.chunkscope.snapshot;

import dev.chunkscope.internal.store.Clock;
import dev.chunkscope.internal.store.Counters;
import java.io.IOException;
import java.util.Map;

/** How far each simulation has run. Without this section, all go on from the world's frame. */
final class ClockSection {
  private ClockSection() {}

  static void write(BlockWriter out, Counters counters) throws IOException {
    out.section(Section.CLOCKS);
    out.putInt(counters.clocks.size());
    for (Map.Entry<String, Clock> named : counters.clocks.entrySet()) {
      Clock clock = named.getValue();
      out.putText(named.getKey());
      out.putLong(clock.frame);
      out.putLong(Double.doubleToLongBits(clock.time));
      out.putLong(clock.endedIn);
      out.putInt(clock.lastRuns.size());
      for (Map.Entry<String, Long> run : clock.lastRuns.entrySet()) {
        out.putText(run.getKey());
        out.putLong(run.getValue());
      }
    }
  }

  static void read(BlockReader in, Counters counters) throws IOException {
    for (int left = in.optionalSection(Section.CLOCKS) ? in.getCount(32) : 0; left > 0; left--) {
      String name = in.getText();
      Clock clock = new Clock(in.getLong(), Double.longBitsToDouble(in.getLong()));
      clock.endedIn = in.getLong();
      in.check(clock.frame >= 0, "a simulation's frame is negative");
      for (int systems = in.getCount(12); systems > 0; systems--) {
        clock.lastRuns.put(in.getText(), in.getLong());
      }
      counters.clocks.put(name, clock);
    }
  }
}
