package dev.chunkscope.ui.entities;

import dev.chunkscope.census.Census;
import dev.chunkscope.component.Entity;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.Question;
import dev.chunkscope.live.Playback;
import dev.chunkscope.live.Watch;
import dev.chunkscope.tooling.Dots;
import dev.chunkscope.tooling.FollowedEntity;
import dev.chunkscope.tooling.NumberField;
import dev.chunkscope.tooling.SearchTerm;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.OpenWorld;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/** Keeps asking one world for its dots and its pinned entity, as often as the world can afford. */
final class SceneFeed {
  /** A little under a thirtieth of a second, since timers fire on the screen's next frame. */
  private static final long PICTURE_NANOS = 25_000_000;

  /** Figures that change faster than this cannot be read. */
  private static final long TEXT_NANOS = 250_000_000;

  /** In play, reading takes at most one part in this many of a sample's time, and of a game's. */
  private static final int SAMPLE_ONE_PART_IN = 5;

  private static final int GAME_ONE_PART_IN = 25;

  /** What the user wants to see. The axes are the likeliest ones until they have chosen. */
  record Wish(Optional<Axes> axes, List<SearchTerm> search, Optional<Entity> pinned) {}

  /**
   * What the world answered.
   *
   * @param withText whether tables are due too, in which case the pinned entity is followed
   */
  record Reading(
      Wish wish,
      List<NumberField> fields,
      Axes axes,
      Dots dots,
      boolean withText,
      Optional<FollowedEntity> followed) {}

  private final OpenWorld world;
  private final Latest asking;
  private final BooleanSupplier isShowing;
  private final Consumer<Reading> onReading;
  private final PauseTransition timer = new PauseTransition();
  private Wish wish = new Wish(Optional.empty(), List.of(), Optional.empty());
  private long textDue = System.nanoTime();
  private long lastNanos;

  // Only the background work touches these, one piece at a time.
  private List<Object> fieldsOf = List.of();
  private List<NumberField> fields = List.of();
  private Axes likeliest = Axes.BY_INDEX;

  SceneFeed(
      OpenWorld world, Latest asking, BooleanSupplier isShowing, Consumer<Reading> onReading) {
    this.world = world;
    this.asking = asking;
    this.isShowing = isShowing;
    this.onReading = onReading;
    timer.setOnFinished(_ -> ask(false));
  }

  Wish wish() {
    return wish;
  }

  void want(Wish next) {
    wish = next;
    ask(true);
  }

  /** The world has changed. In play the feed keeps its own pace, once it has started. */
  void refresh() {
    if (!isPlaying() || (!asking.isBusy() && timer.getStatus() != Animation.Status.RUNNING)) {
      ask(true);
    }
  }

  private boolean isPlaying() {
    return world.report().mode() == Watch.Mode.PLAYING;
  }

  private void ask(boolean atOnce) {
    timer.stop();
    if (!world.watch().hasValues()
        || world.showsThePast()
        || !(atOnce || isShowing.getAsBoolean())) {
      return;
    }
    long start = System.nanoTime();
    boolean withText = atOnce || start - textDue >= 0;
    textDue = withText ? start + TEXT_NANOS : textDue;
    Watch watch = world.watch();
    Census census = world.analysed().census();
    Wish asked = wish;
    asking.submit(
        () -> read(watch, census, asked, withText),
        answer -> answer.ifPresent(it -> take(it, start)));
  }

  private Optional<Reading> read(Watch watch, Census census, Wish asked, boolean withText) {
    try {
      // Until a position is found, one may come with the first entities of a type.
      List<Object> key =
          List.of(watch, census.types(), likeliest.equals(Axes.BY_INDEX) ? census : "");
      if (!key.equals(fieldsOf)) {
        fields = watch.ask(new Question.Fields(), Progress.NONE);
        boolean stands =
            likeliest.x().isPresent()
                && fields.stream().anyMatch(it -> likeliest.x().equals(Optional.of(it.name())));
        likeliest = stands ? likeliest : Axes.likeliestOf(fields);
        fieldsOf = key;
      }
      Axes axes = asked.axes().orElse(likeliest);
      Optional<FollowedEntity> followed =
          asked
              .pinned()
              .filter(_ -> withText)
              .map(it -> watch.ask(new Question.Follow(it, true), Progress.NONE));
      Dots.Request request =
          new Dots.Request(
              axes.x(), axes.y(), asked.search(), asked.pinned().map(Entity::index).orElse(-1));
      Dots dots = watch.ask(new Question.Scene(request), Progress.NONE);
      return Optional.of(new Reading(asked, fields, axes, dots, withText, followed));
    } catch (CancellationException closed) {
      return Optional.empty();
    }
  }

  private void take(Reading reading, long start) {
    // From here on it is this entity that is followed, and not whichever has its index.
    reading
        .followed()
        .filter(_ -> reading.wish().pinned().equals(wish.pinned()))
        .ifPresent(it -> wish = new Wish(wish.axes(), wish.search(), Optional.of(it.entity())));
    onReading.accept(reading);
    // One slow reading, as with cold code or a collection, says little about the next.
    long cost = Math.min(lastNanos, reading.dots().nanos());
    lastNanos = reading.dots().nanos();
    if (isPlaying() && !asking.isBusy()) {
      boolean sample = world.watch().playback().filter(Playback::isHosted).isPresent();
      long period =
          Math.max(PICTURE_NANOS, cost * (sample ? SAMPLE_ONE_PART_IN : GAME_ONE_PART_IN));
      timer.setDuration(
          Duration.millis(Math.max(1, (double) (start + period - System.nanoTime()) / 1e6)));
      timer.playFromStart();
    }
  }
}
