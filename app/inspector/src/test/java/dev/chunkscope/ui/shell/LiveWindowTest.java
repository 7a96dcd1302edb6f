package dev.chunkscope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.live.History;
import dev.chunkscope.live.Span;
import dev.chunkscope.live.Watch;
import dev.chunkscope.remote.GameProcess;
import dev.chunkscope.remote.OwnGamesFolder;
import dev.chunkscope.remote.Skirmish;
import java.io.IOException;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.Hyperlink;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The real window, on a game in a second JVM. */
@ExtendWith(OwnGamesFolder.class)
class LiveWindowTest {
  @Test
  void attachesFromTheStartPageStepsAndFindsTheGameAgainAfterItDies() throws IOException {
    try (GameProcess first = new GameProcess();
        TestWindow window = new TestWindow()) {
      window.awaitText("#running-games", "Skirmish");
      Platform.runLater(((Hyperlink) window.find("#running-games .hyperlink"))::fire);
      Supplier<Watch.Report> report =
          () -> window.call(() -> window.workspace().current().orElseThrow().report());
      awaitInPlay(window, "Frame");

      window.click("#play");
      GameProcess.await(() -> report.get().mode() == Watch.Mode.PAUSED);
      long paused = report.get().frame();
      window.click("#step");
      GameProcess.await(
          () -> report.get().mode() == Watch.Mode.PAUSED && report.get().frame() == paused + 1);
      assertThat(report.get().census().totals()).hasToString(first.totalsAfter(paused + 1));

      first.kill();
      window.awaitText("#frame", "the game has gone");

      try (GameProcess second = new GameProcess()) {
        awaitInPlay(window, "the game's own frame");
        window.click("#play");
        GameProcess.await(() -> report.get().mode() == Watch.Mode.PAUSED);
        History history = window.call(() -> window.workspace().current().orElseThrow().history());
        assertThat(history.between(paused + 1, paused + 1))
            .extracting(Span::chunks)
            .containsExactly(Skirmish.chunksAfter(paused + 1));

        window.act(() -> window.workspace().close(window.workspace().current().orElseThrow()));
        second.awaitMoreFrames(10);
      }
    }
  }

  /**
   * While a game plays, a slow machine's window always has a census to analyse, and never settles.
   */
  private static void awaitInPlay(TestWindow window, String status) {
    window.await(
        () -> window.shows("#frame") && window.text("#frame").contains(status), () -> status);
  }
}
