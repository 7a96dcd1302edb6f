package dev.chunkscope.ui.shell;

import dev.chunkscope.live.Arena.Position;
import dev.chunkscope.live.Arena.Tint;
import dev.chunkscope.live.LocalGame;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.ui.state.DotColours;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.ViewKind;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Works the window on the three largest ordinary worlds, and prints how long the JavaFX thread was
 * held at most. A second thread asks it for an answer every millisecond. "Wait" is the longest time
 * to an answer, collections and drawing included; "work" is the most processor time that the JavaFX
 * thread itself spent before one. Everything is done twice, and the first round has cold code. It
 * fails if looking changed a world's snapshot. Last, it counts the scene's pictures.
 */
public final class PauseBenchmark {
  private static final int COUNTED_SECONDS = 10;
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final TestWindow window;
  private final AtomicLong longestWait = new AtomicLong();
  private final AtomicLong longestWork = new AtomicLong();

  private PauseBenchmark(TestWindow window) {
    this.window = window;
    window.awaitPulses();
    Thread.ofPlatform().daemon().start(this::probe);
  }

  public static void main(String[] arguments) throws IOException {
    Toolkit.start();
    try (TestWindow window = new TestWindow()) {
      PauseBenchmark benchmark = new PauseBenchmark(window);
      window.openSample("unique-archetypes").click("#show-families");
      benchmark.measure("100,000 archetypes");
      benchmark.measureGame("200,000 chunks", 200_000, 200_000);
      benchmark.measureGame("1,000,000 entities", 1_000_000, 100);
      benchmark.countPictures();
    }
  }

  private void measureGame(String name, int entities, int tints) throws IOException {
    World world = new World("Tints");
    IntStream.range(0, entities)
        .forEach(i -> world.create(new Position(i % 1_000, i % 997), new Tint(i % tints)));
    int[] next = {tints};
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
                  try (World _ = world) {
                    while (!Thread.interrupted()) {
                      game.update(1 / 60f);
                      LockSupport.parkNanos(16_000_000);
                    }
                  }
                });
    world.handOver(loop);
    loop.start();
    window.attach(LocalGame.attach(world, true).watch()).click("#play");
    measure(name);
    loop.interrupt();
  }

  private void measure(String world) throws IOException {
    for (String round : List.of("first", "second")) {
      System.out.printf("%n%s, %s round%n", world, round);
      byte[] before = snapshot();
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
      lookAtTheScene();
      show(ViewKind.FINDINGS);
      time(
          "planning", () -> Stream.of("64 MiB", "").forEach(it -> window.type("#plan-target", it)));
      time("predicting", () -> window.click("#plan-try").click("Maps").click("#tab-findings"));
      if (!Arrays.equals(before, snapshot())) {
        throw new AssertionError("Looking changed the world.");
      }
      time("playing, in each view", this::play);
      show(ViewKind.TIMELINE);
      time(
          "scrubbing",
          () ->
              Stream.of(KeyCode.HOME, KeyCode.RIGHT, KeyCode.END)
                  .forEach(it -> press("#frame-chart", it, false)));
      time(
          "zooming the timeline",
          () -> window.click("#timeline-zoom-in").click("#timeline-zoom-out"));
      time("comparing two frames", () -> window.click("#compare-frames").click("Maps"));
    }
    window.push(KeyCode.SHORTCUT, KeyCode.W);
  }

  private void lookAtTheScene() {
    show(ViewKind.ENTITIES);
    time(
        "colouring the scene",
        () ->
            Stream.of(DotColours.values())
                .forEach(it -> window.act(() -> window.workspace().go(new Place.Scene(it)))));
    time(
        "moving the scene",
        () ->
            Stream.of(KeyCode.PLUS, KeyCode.LEFT, KeyCode.UP, KeyCode.HOME)
                .forEach(it -> press("#scene", it, false)));
    time(
        "searching",
        () -> Stream.of("Position.x<100", "").forEach(it -> window.type("#entity-search", it)));
    time(
        "pinning",
        () -> window.type("#entity-search", "812").push(KeyCode.ENTER).push(KeyCode.ESCAPE));
    window.type("#entity-search", "");
  }

  private byte[] snapshot() throws IOException {
    Path file = Files.createTempFile("pauses", ".world");
    try {
      window.answer(file).click("#save");
      byte[] bytes = Files.readAllBytes(file);
      if (bytes.length == 0) {
        throw new AssertionError("No snapshot was saved: " + window.problem());
      }
      return bytes;
    } finally {
      Files.delete(file);
    }
  }

  /** Counts the pulses in which the scene is drawn anew, once the battle's code is warm. */
  private void countPictures() {
    window.openSample("battlefield");
    show(ViewKind.ENTITIES);
    Parent scene = (Parent) window.find("#scene");
    AtomicLong pictures = new AtomicLong();
    window.act(
        () ->
            scene
                .getScene()
                .addPreLayoutPulseListener(
                    () -> pictures.addAndGet(scene.isNeedsLayout() ? 1 : 0)));
    Runnable playOrPause = ((Button) window.find("#play"))::fire;
    Platform.runLater(playOrPause);
    LockSupport.parkNanos(COUNTED_SECONDS * 1_000_000_000L);
    pictures.set(0);
    LockSupport.parkNanos(COUNTED_SECONDS * 1_000_000_000L);
    System.out.printf("%nbattlefield: %d pictures a second%n", pictures.get() / COUNTED_SECONDS);
    window.act(playOrPause);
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
