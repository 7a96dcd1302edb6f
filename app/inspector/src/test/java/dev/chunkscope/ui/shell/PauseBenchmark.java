package dev.chunkscope.ui.shell;

import dev.chunkscope.live.Arena.Position;
import dev.chunkscope.live.Arena.Tint;
import dev.chunkscope.live.LocalGame;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.ViewKind;
import dev.chunkscope.world.World;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Works the window on the two largest ordinary worlds, and prints how long the JavaFX thread was
 * held at most. A second thread asks it for an answer every millisecond. "Wait" is the longest time
 * to an answer, collections and drawing included; "work" is the most processor time that the JavaFX
 * thread itself spent before one. Everything is done twice, and the first round has cold code.
 */
public final class PauseBenchmark {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final TestWindow window;
  private final AtomicLong longestWait = new AtomicLong();
  private final AtomicLong longestWork = new AtomicLong();

  private PauseBenchmark(TestWindow window) {
    this.window = window;
    Thread.ofPlatform().daemon().start(this::probe);
  }

  public static void main(String[] arguments) {
    Toolkit.start();
    try (TestWindow window = new TestWindow()) {
      PauseBenchmark benchmark = new PauseBenchmark(window);
      window.openSample("unique-archetypes").click("#show-families");
      benchmark.measure("100,000 archetypes");
      window.push(KeyCode.SHORTCUT, KeyCode.W);
      window.attach(LocalGame.attach(startGameOf(200_000).world(), true).watch()).click("#play");
      benchmark.measure("200,000 chunks");
    }
  }

  private static Simulation startGameOf(int chunks) {
    World world = new World("Tints");
    IntStream.range(0, chunks).forEach(i -> world.create(new Position(0, 0), new Tint(i)));
    int[] next = {chunks};
    Simulation game =
        new Simulation(world)
            .add(
                "Spawner",
                frame -> frame.commands().create(new Position(0, 0), new Tint(next[0]++)));
    Thread loop =
        Thread.ofPlatform()
            .daemon()
            .unstarted(
                () -> {
                  while (true) {
                    game.update(1 / 60f);
                    LockSupport.parkNanos(16_000_000);
                  }
                });
    world.handOver(loop);
    loop.start();
    return game;
  }

  private void measure(String world) {
    for (String round : List.of("first", "second")) {
      System.out.printf("%n%s, %s round%n", world, round);
      show(ViewKind.ARCHETYPES);
      time(
          "filtering",
          () ->
              Stream.of("chunks>0", "1", "-entities>5 2", "")
                  .forEach(it -> window.type("#filter", it)));
      time(
          "sorting",
          () ->
              Stream.of("Archetype", "Fill", "Total")
                  .forEach(it -> window.clickHeader("#archetypes", it)));
      time("scrolling", () -> scroll("#archetypes .table-view"));
      time(
          "selecting all",
          () ->
              Stream.of(KeyCode.A, KeyCode.HOME)
                  .forEach(it -> press("#archetypes .table-view", it, it == KeyCode.A)));
      time("opening each view", () -> Stream.of(ViewKind.values()).forEach(this::show));
      show(ViewKind.CHUNKS);
      time(
          "colouring the map",
          () -> Stream.of("Fill", "Shared value", "Spills", "Cause").forEach(window::click));
      time("zooming in", () -> window.click("#zoom-in"));
      time("scrolling the cells", () -> scroll("#chunk-map"));
      window.click("#zoom-out");
      time("playing, in each view", this::play);
    }
  }

  private void show(ViewKind view) {
    window.act(() -> window.workspace().go(new Place.Tab(view)));
  }

  private void scroll(String node) {
    for (int page = 0; page < 20; page++) {
      press(node, KeyCode.PAGE_DOWN, false);
    }
    press(node, KeyCode.END, false);
    press(node, KeyCode.HOME, false);
  }

  private void press(String node, KeyCode key, boolean control) {
    KeyEvent event = new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, control, false, false);
    window.act(() -> Event.fireEvent(window.find(node), event));
  }

  private void play() {
    Platform.runLater(((Button) window.find("#play"))::fire);
    for (ViewKind view : ViewKind.values()) {
      Platform.runLater(() -> window.workspace().go(new Place.Tab(view)));
      LockSupport.parkNanos(2_000_000_000);
    }
    Platform.runLater(((Button) window.find("#play"))::fire);
    window.settle();
  }

  private void time(String what, Runnable action) {
    longestWait.set(0);
    longestWork.set(0);
    action.run();
    System.out.printf(
        Locale.ROOT,
        "  %-24s wait %4d ms   work %4d ms%n",
        what,
        longestWait.get() / 1_000_000,
        longestWork.get() / 1_000_000);
  }

  private void probe() {
    long worked = Toolkit.call(THREADS::getCurrentThreadCpuTime);
    while (true) {
      long start = System.nanoTime();
      long now = Toolkit.call(THREADS::getCurrentThreadCpuTime);
      longestWait.accumulateAndGet(System.nanoTime() - start, Math::max);
      longestWork.accumulateAndGet(now - worked, Math::max);
      worked = now;
      LockSupport.parkNanos(1_000_000);
    }
  }
}
