package dev.chunkscope.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chunkscope.text.Units;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Reads whole lines of a limited length, which a {@code BufferedReader} cannot promise. */
public final class Lines {
  public static final int MAX_FROM_CLIENT = 4 << 10;
  public static final int MAX_FROM_GAME = 256 << 20;

  private final InputStream in;
  private final int maxBytes;
  private final byte[] buffer = new byte[1 << 16];
  private int start;
  private int end;
  private long number;

  public Lines(InputStream in, int maxBytes) {
    this.in = in;
    this.maxBytes = maxBytes;
  }

  /** The number of the line that was last asked for, from 1. */
  public long number() {
    return number;
  }

  /** The next line that is not blank; empty at the end, where half a line is ignored. */
  public Optional<String> next() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream(1 << 10);
    number++;
    while (start < end || fill()) {
      int stop = start;
      while (stop < end && buffer[stop] != '\n') {
        stop++;
      }
      if (line.size() + stop - start > maxBytes) {
        throw new BadStreamException("a line is longer than " + Units.bytes(maxBytes));
      }
      line.write(buffer, start, stop - start);
      start = stop + 1;
      if (stop < end) {
        String text = line.toString(UTF_8);
        if (!text.isBlank()) {
          return Optional.of(text.startsWith("\uFEFF") ? text.substring(1) : text);
        }
        line.reset();
        number++;
      }
    }
    return Optional.empty();
  }

  private boolean fill() throws IOException {
    start = 0;
    try {
      end = Math.max(0, in.read(buffer));
    } catch (EOFException compressedAndCutOff) {
      end = 0;
    }
    return end > 0;
  }
}
