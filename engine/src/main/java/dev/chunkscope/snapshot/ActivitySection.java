package dev.chunkscope.snapshot;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.build.ActivityData;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The counters of the most recent frames, so that a snapshot can be diagnosed for churn. */
final class ActivitySection {
  private ActivitySection() {}

  static void write(BlockWriter out, Store store) throws IOException {
    out.section(Section.ACTIVITY);
    out.putInt(store.counters.recent.size());
    for (Activity frame : store.counters.recent) {
      out.putInt(frame.counters().size());
      for (Activity.Counter counter : frame.counters()) {
        out.putText(counter.system());
        out.putText(counter.event().name());
        out.putText(counter.type().orElse(""));
        out.putLong(counter.count());
      }
      out.putInt(frame.queries().size());
      for (Activity.QueryWalk walk : frame.queries()) {
        out.putText(walk.system());
        out.putInt(walk.types().size());
        for (String type : walk.types()) {
          out.putText(type);
        }
        out.putLong(walk.chunks());
        out.putLong(walk.entities());
        out.putLong(walk.slots());
      }
    }
    FlowSection.write(out, store.counters.recent);
  }

  static void read(BlockReader in, Store store) throws IOException {
    List<Activity> recent = new ArrayList<>();
    for (int frames = in.optionalSection(Section.ACTIVITY) ? in.getCount(8) : 0;
        frames > 0;
        frames--) {
      List<Activity.Counter> counters = new ArrayList<>();
      for (int left = in.getCount(20); left > 0; left--) {
        String system = in.getText();
        Activity.Event event = in.getConstant(Activity.Event.class);
        Optional<String> type = Optional.of(in.getText()).filter(name -> !name.isEmpty());
        counters.add(new ActivityData.CounterData(system, event, type, in.getLong()));
      }
      List<Activity.QueryWalk> queries = new ArrayList<>();
      for (int left = in.getCount(32); left > 0; left--) {
        queries.add(readWalk(in));
      }
      recent.add(new ActivityData(1, counters, queries));
    }
    store.counters.recent.addAll(FlowSection.read(in, recent));
    Map<String, StoredType> byName = new HashMap<>();
    store.types.all().forEach(type -> byName.put(type.name, type));
    for (Activity frame : store.counters.recent) {
      for (Activity.SharedFilter filter : frame.filters()) {
        Optional.ofNullable(byName.get(filter.type()))
            .ifPresent(type -> store.counters.rememberFilter(type, filter.system()));
      }
    }
  }

  private static Activity.QueryWalk readWalk(BlockReader in) throws IOException {
    String system = in.getText();
    List<String> types = new ArrayList<>();
    for (int left = in.getCount(4); left > 0; left--) {
      types.add(in.getText());
    }
    return new ActivityData.QueryWalkData(
        system, List.copyOf(types), in.getLong(), in.getLong(), in.getLong());
  }
}
