package dev.chunkscope.cli;

import dev.chunkscope.samples.Sample;
import dev.chunkscope.samples.Samples;
import picocli.CommandLine.Command;

@Command(name = "samples", description = "Lists the sample worlds. Open one as sample:NAME.")
final class SamplesCommand implements Runnable {
  private final Terminal terminal;

  SamplesCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    int width = Samples.all().stream().mapToInt(sample -> sample.name().length()).max().orElse(0);
    for (Sample sample : Samples.all()) {
      String gap = " ".repeat(width + 2 - sample.name().length());
      terminal.out().println(sample.name() + gap + sample.summary());
    }
  }
}
