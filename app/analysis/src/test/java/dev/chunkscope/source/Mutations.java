package dev.chunkscope.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Seeded damage to a file's bytes. {@code -Dchunkscope.mutations=N} sets how many cases a test
 * tries.
 */
public final class Mutations {
  private static final int[] AWKWARD = {
    0, 1, -1, 127, 128, 0xffff, 1 << 29, Integer.MAX_VALUE, Integer.MIN_VALUE
  };

  private Mutations() {}

  /** What a test does with one damaged copy. It says whether the reader noticed the damage. */
  @FunctionalInterface
  public interface Trial {
    boolean notices(byte[] damaged) throws Exception;
  }

  public static int cases() {
    return Integer.getInteger("chunkscope.mutations", 300);
  }

  /**
   * Fails if a trial throws, or if the damage is so slight or so heavy that all trials end alike.
   */
  public static void tryOn(byte[] original, Trial trial) {
    int cases = cases();
    // A chunk is mostly runs of one byte. The structure is where the bytes change.
    int[] edges =
        IntStream.range(1, original.length).filter(i -> original[i] != original[i - 1]).toArray();
    int noticed = 0;
    for (int seed = 0; seed < cases; seed++) {
      try {
        noticed += trial.notices(damage(original, edges, new SplittableRandom(seed))) ? 1 : 0;
      } catch (Exception | AssertionError e) {
        throw new AssertionError("The mutation with seed " + seed + " ended badly.", e);
      }
    }
    assertThat(noticed).isStrictlyBetween(0, cases);
  }

  private static byte[] damage(byte[] original, int[] edges, SplittableRandom random) {
    byte[] bytes = original.clone();
    for (int blows = random.nextInt(1, 4); blows > 0; blows--) {
      int at = Math.min(edges[random.nextInt(edges.length)], bytes.length - 4);
      switch (random.nextInt(5)) {
        case 0 -> bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(8)));
        case 1 -> bytes[at] = (byte) (bytes[at] + random.nextInt(-4, 5));
        case 2 -> bytes[at] = (byte) random.nextInt(256);
        case 3 ->
            ByteBuffer.wrap(bytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(at, AWKWARD[random.nextInt(AWKWARD.length)]);
        default -> System.arraycopy(original, random.nextInt(original.length - 4), bytes, at, 4);
      }
    }
    return random.nextInt(20) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
  }
}
