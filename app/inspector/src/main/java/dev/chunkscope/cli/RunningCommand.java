package dev.chunkscope.cli;

import dev.chunkscope.remote.RunningGames;
import dev.chunkscope.report.page.Page;
import dev.chunkscope.report.page.Table;
import dev.chunkscope.report.page.TextPage;
import dev.chunkscope.text.Units;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "running",
    description = "Lists your games that can be attached, as live:NAME or live:PID.")
final class RunningCommand implements Runnable {
  private final Terminal terminal;

  RunningCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    List<RunningGames.Game> games = RunningGames.list();
    if (games.isEmpty()) {
      terminal.out().println("No game is listening. In a Java game, call Probe.listen(game).");
      return;
    }
    Table table =
        new Table.Of<>(games, games.size())
            .words("Name", game -> game.file().name())
            .numbers("Process", game -> String.valueOf(game.file().pid()))
            .words("Engine", game -> game.file().engine())
            .numbers("Frame", game -> Units.count(game.frame()))
            .numbers("Port", game -> String.valueOf(game.file().port()))
            .build();
    TextPage.write(new Page("", List.of(table)), terminal.out());
  }
}
