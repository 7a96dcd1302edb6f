package dev.chunkscope.recording;

import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.InputException;
import dev.chunkscope.link.Message;
import dev.chunkscope.source.capture.StreamedCensus;
import dev.chunkscope.stream.BadStreamException;
import dev.chunkscope.stream.Header;
import dev.chunkscope.stream.Lines;
import dev.chunkscope.stream.StreamReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.ZipException;

/** An open recording, plain or compressed. One that was cut off ends at its last whole line. */
final class RecordingFile implements AutoCloseable {
  /** Says what to do when the file has no more bytes. */
  interface AtEnd {
    AtEnd STOP = () -> false;

    /** Returns true, after waiting a while, to look for more. */
    boolean tryAgain();
  }

  private final Path file;
  private final RecordingBytes bytes;
  private final Lines lines;
  private final StreamReader reader;
  private long position;
  private boolean ended;

  RecordingFile(Path file, AtEnd atEnd) {
    this.file = file;
    try {
      bytes = new RecordingBytes(file);
    } catch (IOException e) {
      throw FileProblems.reading(file, e);
    }
    try {
      lines = new Lines(RecordingBytes.unpacked(growing(bytes.stream, atEnd)), Lines.MAX_FROM_GAME);
      reader =
          new StreamReader(lines, (json, line) -> StreamedCensus.read(json, file + ":" + line));
    } catch (IOException e) {
      close();
      throw problem(e, 1);
    }
  }

  Header header() {
    return reader.header();
  }

  /** The bytes that the file had when it was opened. */
  long size() {
    return bytes.file.size();
  }

  /** The bytes of the file that have been read. */
  long position() {
    return position;
  }

  /** Whether its writer ended it. */
  boolean hasEnded() {
    return ended;
  }

  /** The next message. It reads on past an end, since only then is the checksum tested. */
  Optional<StreamReader.Told> next() {
    try {
      for (var item = reader.next(); item.isPresent(); item = reader.next()) {
        if (item.get() instanceof StreamReader.Told told) {
          if (!(told.message() instanceof Message.End)) {
            return Optional.of(told);
          }
          ended = true;
        }
      }
      return Optional.empty();
    } catch (IOException e) {
      throw problem(e, lines.number());
    }
  }

  @Override
  public void close() {
    try {
      bytes.close();
    } catch (IOException e) {
      throw FileProblems.reading(file, e);
    }
  }

  private InputException problem(IOException cause, long line) {
    return switch (cause) {
      case BadStreamException _ ->
          new InputException(
              "%s:%s: the recording cannot be read: %s.".formatted(file, line, cause.getMessage()),
              cause);
      case ZipException _, EOFException _ ->
          new InputException(file + ": the recording is damaged.", cause);
      default -> FileProblems.reading(file, cause);
    };
  }

  private InputStream growing(InputStream in, AtEnd atEnd) {
    return new InputStream() {
      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
      }

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        int count = in.read(into, offset, length);
        while (count < 0 && !ended && atEnd.tryAgain()) {
          count = in.read(into, offset, length);
        }
        position += Math.max(count, 0);
        return count;
      }
    };
  }
}
