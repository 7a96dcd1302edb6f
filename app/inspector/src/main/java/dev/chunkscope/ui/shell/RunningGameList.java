package dev.chunkscope.ui.shell;

import dev.chunkscope.input.InputException;
import dev.chunkscope.remote.RunningGames;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.stream.GameFile;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.Opener;
import dev.chunkscope.ui.state.UiServices;
import java.util.ArrayList;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The games that listen, each a link that attaches to it. It looks again while it is on show. */
final class RunningGameList extends VBox {
  private final UiServices services;
  private final Opener opener;
  private final PauseTransition wait = new PauseTransition(Duration.seconds(2));
  private final List<Label> frames = new ArrayList<>();
  private List<GameFile> shown = List.of();

  RunningGameList(UiServices services, Opener opener) {
    this.services = services;
    this.opener = opener;
    setId("running-games");
    showNone();
    wait.setOnFinished(_ -> look());
    look();
  }

  private void look() {
    if (getScene() != null && !isOnShow(this)) {
      wait.playFromStart();
      return;
    }
    services.background().run(RunningGameList::games, this::show, wait::playFromStart);
  }

  private static boolean isOnShow(Node node) {
    return node.isVisible() && (node.getParent() == null || isOnShow(node.getParent()));
  }

  private static List<RunningGames.Game> games() {
    try {
      return RunningGames.list();
    } catch (InputException unreadable) {
      return List.of(); // Not worth a message every few seconds. The command says why.
    }
  }

  /** The links stay while the same games run, so that they keep the focus. */
  private void show(List<RunningGames.Game> games) {
    List<GameFile> files = games.stream().map(RunningGames.Game::file).toList();
    if (!files.equals(shown)) {
      shown = files;
      frames.clear();
      getChildren().clear();
      games.forEach(game -> add(game.file(), game.source(games)));
      if (games.isEmpty()) {
        showNone();
      }
    }
    for (int i = 0; i < games.size(); i++) {
      RunningGames.Game game = games.get(i);
      frames
          .get(i)
          .setText("process %s · frame %s".formatted(game.file().pid(), Units.count(game.frame())));
    }
  }

  private void add(GameFile game, String source) {
    Hyperlink link =
        Parts.link(game.name(), () -> opener.open(List.of(source), OpenOptions.DEFAULT));
    link.setGraphic(Icon.PLAY.node());
    frames.add(Parts.label("", "muted"));
    getChildren()
        .add(
            Parts.row(
                Tips.on(link, "Attach to this game, which runs on " + game.engine() + "."),
                frames.getLast()));
  }

  private void showNone() {
    getChildren()
        .addAll(
            Parts.paragraph(
                "None is listening. A Java game shows here while it runs this:", "muted"),
            Parts.paragraph(Help.ATTACH, "code"));
  }
}
