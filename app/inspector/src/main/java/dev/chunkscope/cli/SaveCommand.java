package dev.chunkscope.cli;

import dev.chunkscope.input.Progress;
import dev.chunkscope.opening.AnySource;
import dev.chunkscope.remote.LiveGame;
import dev.chunkscope.report.page.TextPage;
import dev.chunkscope.source.OpenedWorld;
import dev.chunkscope.source.Saving;
import dev.chunkscope.text.Units;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "save",
    description = "Writes a source as a snapshot, or as a capture of its layout.")
final class SaveCommand implements Runnable {
  private final Terminal terminal;

  @Parameters(index = "0", paramLabel = "SOURCE", description = SourceOptions.SOURCE)
  private String source;

  @Parameters(
      index = "1",
      paramLabel = "OUT",
      description = "NAME.world for a snapshot, NAME.json for a capture.")
  private Path file;

  @Mixin private SourceOptions options;

  SaveCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    Saving.checkName(file);
    String saved = terminal.withProgress(this::save);
    terminal.out().println(TextPage.printable("Saved " + saved + " to " + file + "."));
  }

  private String save(Progress progress) {
    if (AnySource.isLive(source) && !Saving.isCapture(file)) {
      return new LiveGame(source, options.toOpenOptions(source)).saveSnapshot(file, progress);
    }
    List<OpenedWorld> worlds = AnySource.open(source, options.toOpenOptions(source), progress);
    try {
      if (OutputOptions.isSource(file, source) && !Saving.keepsAllOf(file, worlds)) {
        OutputOptions.refuseOverwriting(file, source);
      }
      progress.report("Saving " + file.getFileName(), 0, 0);
      Saving.save(worlds, file);
      return worlds.size() == 1 ? worlds.getFirst().name() : Units.count(worlds.size(), "world");
    } finally {
      worlds.forEach(OpenedWorld::close);
    }
  }
}
