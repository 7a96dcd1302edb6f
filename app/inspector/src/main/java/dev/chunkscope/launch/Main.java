package dev.chunkscope.launch;

import dev.chunkscope.cli.CommandLineInterface;
import dev.chunkscope.cli.Display;
import dev.chunkscope.cli.Terminal;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.ui.shell.Windows;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Starts Chunkscope. It is no JavaFX application itself, so that commands need no display. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(run(arguments));
  }

  /** Runs one command, and returns its exit status. */
  static int run(String[] arguments) {
    boolean watched = Optional.ofNullable(System.console()).filter(Console::isTerminal).isPresent();
    Terminal terminal =
        new Terminal(writer(FileDescriptor.out), writer(FileDescriptor.err), watched);
    return new CommandLineInterface(terminal, new RealDisplay()).run(arguments);
  }

  /** Always UTF-8, so that a report is the same file whatever the locale. */
  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new StandardStream(stream), false, StandardCharsets.UTF_8);
  }

  private static final class RealDisplay implements Display {
    @Override
    public void open(List<String> sources, OpenOptions options) {
      Windows.open(sources, options);
    }

    @Override
    public void draw(Picture picture, OpenOptions options, Path png) {
      Windows.screenshot(
          picture.source(),
          picture.compare(),
          options,
          picture.view().name(),
          picture.theme() == Theme.DARK,
          picture.size().width(),
          picture.size().height(),
          png);
    }
  }
}
