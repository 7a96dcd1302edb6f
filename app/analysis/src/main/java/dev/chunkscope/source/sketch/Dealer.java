package dev.chunkscope.source.sketch;

import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.input.Progress;
import dev.chunkscope.world.DynamicBuffer;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Creates a sketch's entities in order, each straight in its final segment. */
final class Dealer {
  private static final int ENTITIES_A_REPORT = 1024;

  private final Sketch sketch;
  private final World world;
  private final Progress progress;
  private final long total;

  /** Stand-ins, so that a type of any size, or of none, can have any number of values. */
  private final Map<ComponentType, Map<Integer, RuntimeValue>> sharedValues = new HashMap<>();

  private long dealt;

  Dealer(Sketch sketch, World world, Progress progress) {
    this.sketch = sketch;
    this.world = world;
    this.progress = progress;
    total = sketch.entities();
  }

  void dealAll() {
    for (Group group : sketch.groups()) {
      try {
        deal(group);
      } catch (IllegalArgumentException | MemoryBudgetException refused) {
        throw group.place().error(String.valueOf(refused.getMessage()));
      }
    }
  }

  private void deal(Group group) {
    List<Lengths> buffers = new ArrayList<>();
    group.buffers().forEach((type, runs) -> buffers.add(new Lengths(type, runs)));
    List<Object[]> hands = new ArrayList<>();
    int period = group.period();
    for (int i = 0; i < group.count(); i++) {
      if (dealt++ % ENTITIES_A_REPORT == 0) {
        progress.report("Building " + sketch.name(), dealt, total);
      }
      if (i < period) {
        hands.add(components(group.handOf(i)));
      }
      Entity entity = world.create(hands.get(i % period));
      for (Lengths lengths : buffers) {
        lengths.fillNext(entity);
      }
    }
  }

  private Object[] components(Group.Hand hand) {
    return hand.types().stream().map(type -> component(type, hand.values().get(type))).toArray();
  }

  private Object component(ComponentType type, @Nullable Integer valueNumber) {
    if (valueNumber == null) {
      return type;
    }
    return sharedValues
        .computeIfAbsent(type, _ -> new HashMap<>())
        .computeIfAbsent(valueNumber, k -> RuntimeValue.standIn(type, type.name() + " " + k));
  }

  /** Deals the lengths of one buffer type. */
  private final class Lengths {
    private final ComponentType type;
    private final RuntimeValue element;
    private final Iterator<Group.Run> runs;
    private int length;
    private int left;

    Lengths(ComponentType type, List<Group.Run> runs) {
      this.type = type;
      this.runs = runs.iterator();
      element = RuntimeValue.zero(type);
    }

    void fillNext(Entity entity) {
      while (left == 0) {
        Group.Run run = runs.next();
        length = run.length();
        left = run.entities();
      }
      left--;
      if (length > 0 && world.has(entity, type)) {
        DynamicBuffer<RuntimeValue> buffer = world.buffer(entity, type);
        // The capacity that adding one at a time reaches, without a copy at each step on the way.
        buffer.ensureCapacity(
            sketch.bufferPolicy().capacityAfterFilling(buffer.capacity(), length));
        for (int i = 0; i < length; i++) {
          buffer.add(element);
        }
      }
    }
  }
}
