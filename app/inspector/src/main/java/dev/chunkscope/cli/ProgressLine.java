package dev.chunkscope.cli;

import dev.chunkscope.input.Progress;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.LongSupplier;

/** One line that is redrawn in place. Work that ends quickly never shows it. */
final class ProgressLine implements Progress, AutoCloseable {
  private static final long QUIET_NANOS = Duration.ofMillis(400).toNanos();
  private static final long REDRAW_NANOS = Duration.ofMillis(100).toNanos();
  private static final int BAR_WIDTH = 24;

  private final PrintWriter terminal;
  private final LongSupplier nanoClock;
  private long nextDraw;
  private int drawnWidth;

  ProgressLine(PrintWriter terminal, LongSupplier nanoClock) {
    this.terminal = terminal;
    this.nanoClock = nanoClock;
    nextDraw = nanoClock.getAsLong() + QUIET_NANOS;
  }

  @Override
  public void report(String step, long done, long total) {
    long now = nanoClock.getAsLong();
    if (now - nextDraw < 0) {
      return;
    }
    nextDraw = now + REDRAW_NANOS;
    if (total <= 0) {
      draw(step + "...");
      return;
    }
    int percent = Math.clamp(100 * done / total, 0, 100);
    int filled = percent * BAR_WIDTH / 100;
    draw(step + " [" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + percent + "%");
  }

  @Override
  public void close() {
    if (drawnWidth > 0) {
      draw("");
    }
  }

  private void draw(String text) {
    terminal.print(text + " ".repeat(Math.max(0, drawnWidth - text.length())) + "\r");
    terminal.flush();
    drawnWidth = text.length();
  }
}
