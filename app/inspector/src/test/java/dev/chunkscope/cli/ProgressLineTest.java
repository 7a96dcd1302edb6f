package dev.chunkscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
  private final StringWriter screen = new StringWriter();
  private final AtomicLong nanos = new AtomicLong();
  private final ProgressLine line = new ProgressLine(new PrintWriter(screen), nanos::get);

  @Test
  void quickWorkShowsNothing() {
    line.report("Building", 1, 2);
    line.close();
    assertThat(screen.toString()).isEmpty();
  }

  @Test
  void longWorkShowsALineThatIsWipedAtTheEnd() {
    nanos.set(1_000_000_000);
    line.report("Building", 1, 2);
    line.report("Building", 2, 2);
    line.close();
    String drawn = "Building [############------------] 50%";
    assertThat(screen.toString()).isEqualTo(drawn + "\r" + " ".repeat(drawn.length()) + "\r");
  }
}
