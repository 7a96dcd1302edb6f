package dev.chunkscope.analysis.whatif;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.component.Struct;
import dev.chunkscope.layout.BufferPolicy;
import dev.chunkscope.world.DynamicBuffer;
import dev.chunkscope.world.World;
import dev.chunkscope.world.WorldOptions;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * What a game did to one buffer: it gave it room for some elements, and left it with a length. Its
 * capacity is found by doing that to a real buffer.
 */
record BufferPast(How how, int room, int length) {
  enum How {
    FILLED,
    RESERVED,
    CLONED,
    TRIMMED
  }

  static final BufferPast EMPTY = new BufferPast(How.FILLED, 0, 0);

  /** Plain, stranded, reserved, cloned or trimmed. */
  static BufferPast random(Random random) {
    int length = random.nextInt(20);
    return switch (random.nextInt(7)) {
      case 0 -> new BufferPast(How.FILLED, length + random.nextInt(60), length);
      case 1 -> new BufferPast(How.RESERVED, length + random.nextInt(100), length);
      case 2 -> new BufferPast(How.RESERVED, length, length);
      case 3 -> new BufferPast(How.TRIMMED, length + random.nextInt(2), length);
      default -> new BufferPast(How.FILLED, length, length);
    };
  }

  BufferPast cloned() {
    return new BufferPast(How.CLONED, length, length);
  }

  void replay(DynamicBuffer<RuntimeValue> buffer, ComponentType type) {
    if (how == How.RESERVED || how == How.CLONED) {
      buffer.ensureCapacity(room);
    }
    IntStream.range(0, room).forEach(_ -> buffer.add(RuntimeValue.zero(type)));
    if (how == How.TRIMMED) {
      buffer.trimExcess();
    }
    buffer.truncate(length);
  }

  /** The past that a census lets one infer, found by trying each in turn on real buffers. */
  BufferPast asNeeded(int inline, int longest, BufferPolicy policy) {
    if (how == How.CLONED) {
      return this;
    }
    try (World world = new World("Scratch", WorldOptions.defaults().withBufferPolicy(policy))) {
      ComponentType type =
          ComponentType.described("B", ComponentKind.BUFFER, Struct.ofSize(1))
              .withInlineCapacity(inline);
      int capacity = capacityIn(world, type);
      for (How way : new How[] {How.FILLED, How.RESERVED, How.TRIMMED}) {
        if (new BufferPast(way, length, length).capacityIn(world, type) == capacity) {
          return new BufferPast(way, length, length);
        }
      }
      if (capacity == length) {
        return new BufferPast(How.TRIMMED, length, length);
      }
      for (int peak = length; capacity <= 2 * longest && peak <= capacity; peak++) {
        if (new BufferPast(How.FILLED, peak, length).capacityIn(world, type) == capacity) {
          return new BufferPast(How.FILLED, peak, length);
        }
      }
      BufferPast reserved = new BufferPast(How.RESERVED, capacity, length);
      return reserved.capacityIn(world, type) == capacity
          ? reserved
          : new BufferPast(How.TRIMMED, capacity, length);
    }
  }

  private int capacityIn(World world, ComponentType type) {
    DynamicBuffer<RuntimeValue> buffer = world.buffer(world.create(type), type);
    replay(buffer, type);
    return buffer.capacity();
  }
}
