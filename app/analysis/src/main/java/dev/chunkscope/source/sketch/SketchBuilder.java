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
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Creates a sketch's entities in order, each straight in its final segment. */
final class SketchBuilder {
  private static final int ENTITIES_PER_REPORT = 1024;

  private final Sketch sketch;
  private final World world;
  private final Progress progress;
  private final long total;

  /** Stand-ins, so that a type of any size, or of none, can have any number of values. */
  private final Map<ComponentType, Map<Integer, RuntimeValue>> sharedValues = new HashMap<>();

  private final Map<ComponentType, RuntimeValue> zeros = new HashMap<>();
  private long made;

  SketchBuilder(Sketch sketch, World world, Progress progress) {
    this.sketch = sketch;
    this.world = world;
    this.progress = progress;
    total = sketch.entities();
  }

  void build() {
    for (Group group : sketch.groups()) {
      try {
        create(group);
      } catch (IllegalArgumentException | MemoryBudgetException refused) {
        throw group.place().error(String.valueOf(refused.getMessage()));
      }
    }
  }

  private void create(Group group) {
    List<Group.Lengths> buffers = group.lengths();
    List<Object[]> combinations = new ArrayList<>();
    int period = group.period();
    boolean destroyed = group.always().stream().anyMatch(SketchTypes::isDestroyed);
    for (int i = 0; i < group.count(); i++) {
      if (made++ % ENTITIES_PER_REPORT == 0) {
        progress.report("Building " + sketch.name(), made, total);
      }
      if (i < period) {
        combinations.add(components(group.combinationOf(i)));
      }
      Entity entity = world.create(combinations.get(i % period));
      for (Group.Lengths lengths : buffers) {
        fill(entity, lengths.type, lengths.next());
      }
      if (destroyed) {
        world.destroy(entity);
      }
    }
  }

  /** The cleanup marker is left out: only destroying an entity adds it. */
  private Object[] components(Group.Combination combination) {
    return combination.types().stream()
        .filter(type -> !SketchTypes.isDestroyed(type))
        .map(type -> component(type, combination.values().get(type)))
        .toArray();
  }

  private Object component(ComponentType type, @Nullable Integer valueNumber) {
    if (valueNumber == null) {
      return type;
    }
    return sharedValues
        .computeIfAbsent(type, _ -> new HashMap<>())
        .computeIfAbsent(valueNumber, k -> RuntimeValue.standIn(type, type.name() + " " + k));
  }

  private void fill(Entity entity, ComponentType type, int length) {
    if (length > 0 && world.has(entity, type)) {
      DynamicBuffer<RuntimeValue> buffer = world.buffer(entity, type);
      // The capacity that adding one at a time reaches, without a copy at each step on the way.
      buffer.ensureCapacity(
          sketch.rules().bufferPolicy().capacityAfterFilling(buffer.capacity(), length));
      RuntimeValue element = zeros.computeIfAbsent(type, RuntimeValue::zero);
      for (int i = 0; i < length; i++) {
        buffer.add(element);
      }
    }
  }
}
