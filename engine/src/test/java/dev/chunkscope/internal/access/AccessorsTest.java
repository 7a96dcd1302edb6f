package dev.chunkscope.internal.access;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Mind;
import dev.chunkscope.Components.Mood;
import dev.chunkscope.Components.Position;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Struct;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each kind of accessor gives a record the bytes that C would. */
class AccessorsTest {
  private static final byte STALE = 0x55;
  private static final int AT = 3;

  private record Three(byte a, boolean b, byte c) {}

  private record Small(short a, char b, byte c) {}

  private record Aim(float angle, Entity target, byte shots) {}

  private record Large(long a, float b, Small c) {}

  private record Many(Position a, Position b, Position c, Position d, Position e, Position f) {}

  private record Nothing() {}

  private record Holder(byte first, Nothing none, Inner inner) {}

  private record Inner(Nothing none, Three three, long last) {}

  enum Kind {
    NAMES_MEMBERS,
    CALLS_HANDLES,
    WIDE;

    Accessor of(Class<?> record) {
      Struct struct = ComponentType.of(record).struct().orElseThrow();
      Part whole = Part.of(record, struct);
      return this == WIDE
          ? new WideAccessor(whole, struct.size())
          : AccessorCode.of(whole, struct.size(), this == NAMES_MEMBERS);
    }
  }

  record Example(Record value, int size, Consumer<ByteBuffer> fields) {}

  static Stream<Arguments> examples() {
    Small small = new Small((short) -2, '\uffee', (byte) -3);
    Position p = new Position(-1, 2, 3);
    return Stream.of(
            new Example(
                new Holder(
                    (byte) 9,
                    new Nothing(),
                    new Inner(new Nothing(), new Three((byte) 1, true, (byte) 2), -5)),
                24,
                b -> b.putLong(9).putLong(0x020101).putLong(-5)),
            new Example(new Health(-7), 4, b -> b.putInt(-7)),
            new Example(new Three((byte) -1, true, (byte) 2), 3, b -> b.put(new byte[] {-1, 1, 2})),
            new Example(small, 6, b -> b.putShort((short) -2).putChar('\uffee').put((byte) -3)),
            new Example(
                new Aim(-1.5f, new Entity(4, -9), (byte) -1),
                16,
                b -> b.putFloat(-1.5f).putInt(4).putInt(-9).put((byte) -1)),
            new Example(
                new Large(Long.MIN_VALUE + 5, -0f, small),
                24,
                b ->
                    b.putLong(Long.MIN_VALUE + 5)
                        .putFloat(-0f)
                        .putShort((short) -2)
                        .putChar('\uffee')
                        .put((byte) -3)),
            new Example(
                new Mind(true, -0.1, Mood.ANGRY, new Health(-1), (byte) -128),
                32,
                b ->
                    b.putLong(1)
                        .putDouble(-0.1)
                        .putInt(Mood.ANGRY.ordinal())
                        .putInt(-1)
                        .put((byte) -128)),
            new Example(
                new Many(p, p, p, p, p, p),
                72,
                b -> {
                  while (b.hasRemaining()) {
                    b.putFloat(-1).putFloat(2).putFloat(3);
                  }
                }))
        .flatMap(example -> Stream.of(Kind.values()).map(kind -> Arguments.of(kind, example)));
  }

  private static MemorySegment stale(int size) {
    return Arena.ofAuto().allocate(size + 2L * AT).fill(STALE);
  }

  @ParameterizedTest
  @MethodSource("examples")
  void aValueTakesItsOwnBytesWithZeroedPaddingAndNoOthers(Kind kind, Example example) {
    ByteBuffer own = ByteBuffer.allocate(example.size).order(ByteOrder.LITTLE_ENDIAN);
    example.fields.accept(own);
    MemorySegment expected = stale(example.size);
    MemorySegment.copy(own.array(), 0, expected, JAVA_BYTE, AT, example.size);
    Accessor accessor = kind.of(example.value.getClass());
    MemorySegment written = stale(example.size);
    MemorySegment staged = stale(example.size);
    Stage stage = new Stage();

    accessor.write(written, AT, example.value);
    stage.copyTo(staged, AT, example.size, stage.write(accessor, example.value));

    assertThat(written.toArray(JAVA_BYTE)).isEqualTo(expected.toArray(JAVA_BYTE));
    assertThat(staged.toArray(JAVA_BYTE)).isEqualTo(expected.toArray(JAVA_BYTE));
    assertThat(accessor.read(expected, AT)).isEqualTo(example.value);
    Stage fresh = new Stage();
    assertThat(fresh.read(accessor, fresh.copyFrom(expected, AT, example.size)))
        .isEqualTo(example.value);
  }

  @ParameterizedTest
  @EnumSource
  void aValueThatIsRefusedWritesNothing(Kind kind) {
    Accessor accessor = kind.of(Aim.class);
    MemorySegment memory = stale(accessor.size());
    Aim early = new Aim(1, new Entity(-1, 1), (byte) 1);

    assertThatNullPointerException()
        .isThrownBy(() -> accessor.write(memory, AT, new Aim(1, null, (byte) 1)))
        .withMessageStartingWith("Aim.target is null");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> accessor.write(memory, AT, early))
        .withMessageStartingWith("Aim.target holds");
    assertThat(memory.toArray(JAVA_BYTE)).containsOnly(STALE);

    accessor.writeAnyEntity(memory, AT, early);
    assertThat(accessor.read(memory, AT)).isEqualTo(early);
  }

  @Test
  void recordsOfAnotherClassLoaderAreNamedToo() throws Exception {
    URL tests = AccessorsTest.class.getProtectionDomain().getCodeSource().getLocation();
    ClassLoader engineOnly =
        new ClassLoader(ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.contains("Components")) {
              throw new ClassNotFoundException(name);
            }
            return Class.forName(name);
          }
        };
    try (URLClassLoader mod = new URLClassLoader(new URL[] {tests}, engineOnly);
        URLClassLoader apart = new URLClassLoader(new URL[] {tests}, null)) {
      for (Class<?> ours : List.of(Position.class, Mind.class)) {
        Class<?> theirs = mod.loadClass(ours.getName());
        MemorySegment zeros = Arena.ofAuto().allocate(32);

        assertThat(Accessor.of(theirs).getClass().isNestmateOf(theirs)).isTrue();
        assertThat(Accessor.of(theirs).read(zeros, 0))
            .isInstanceOf(theirs)
            .hasToString(Accessor.of(ours).read(zeros, 0).toString());
      }

      Class<?> blind = apart.loadClass(Health.class.getName());
      assertThat(Accessor.of(blind).read(stale(4), 0))
          .as("a loader that cannot see the engine")
          .hasToString("Health[points=" + 0x55555555 + "]");
    }
  }
}
