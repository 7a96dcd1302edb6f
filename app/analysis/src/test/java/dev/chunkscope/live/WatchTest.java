package dev.chunkscope.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.analysis.filter.Condition;
import dev.chunkscope.census.Activity;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.LocalLink;
import dev.chunkscope.link.Question;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The test's thread plays the game's loop, so that every step is in a known order. */
class WatchTest {
  private final Arena arena = new Arena();

  @AfterEach
  void closeWorld() {
    arena.close();
  }

  @Test
  void aPausedGameReturnsFromItsUpdateWithoutRunningSystems() {
    Watch watch = LocalGame.attach(arena.world, true).watch();
    assertThat(arena.update(3)).isEqualTo(3);

    watch.playback().orElseThrow().playOrPause();

    assertThat(arena.update(5)).isZero();
    assertThat(arena.ran).hasSize(6);
    assertThat(watch.report().mode()).isEqualTo(Watch.Mode.PAUSED);
    assertThat(watch.report().census().totals().chunks()).isEqualTo(31);
  }

  @Test
  void stepsOneSystemAndThenTheRestOfItsFrame() {
    Watch watch = LocalGame.attach(arena.world, true).watch();
    Playback playback = watch.playback().orElseThrow();

    playback.stepSystem();
    arena.update(4);
    assertThat(arena.ran).containsExactly("Mover");
    assertThat(watch.report().note()).isEqualTo("next: Spawner");

    playback.step(2);
    assertThat(arena.update(9)).isEqualTo(2);
    assertThat(arena.ran).containsExactly("Mover", "Spawner", "Mover", "Spawner");
    assertThat(watch.report().frame()).isEqualTo(2);
  }

  @Test
  void runsUntilTheFirstFrameAfterWhichTheConditionHolds() {
    Watch watch = LocalGame.attach(arena.world, true).watch();
    Playback playback = watch.playback().orElseThrow();

    playback.runUntil(Condition.parse("chunks>101"));
    assertThat(arena.update(50)).isEqualTo(11);

    playback.runUntil(Condition.parse("chunks>5"));
    assertThat(arena.update(50)).isZero();
    assertThat(watch.report().note()).isEqualTo("chunks>5 holds already");
  }

  @Test
  void everyFrameOnTheWayToAConditionCanBeGoneBackTo() {
    Watch watch = LocalGame.attach(arena.world, true).watch();
    watch.playback().orElseThrow().runUntil(Condition.parse("chunks>31"));
    arena.update(9);

    assertThat(watch.history().censuses())
        .filteredOn(it -> it.frame() > 0)
        .extracting(it -> it.frame() + ": " + it.totals().chunks())
        .containsExactly("1: 11", "2: 21", "3: 31", "4: 41");
  }

  @Test
  void chargesDeferredChangesToTheSystemThatRecordedThem() {
    Watch watch = LocalGame.attach(arena.world, true).watch();
    arena.update(8);

    History history = watch.history();
    assertThat(history.spans())
        .extracting(Span::chunks)
        .containsExactly(11L, 21L, 31L, 41L, 51L, 61L, 71L, 81L);
    assertThat(history.activityOf(history.between(3, 5)).counters())
        .filteredOn(it -> it.event() == Activity.Event.CHUNKS_MADE && it.type().isEmpty())
        .extracting(it -> it.system() + " " + it.count())
        .containsExactly("Spawner 30");
  }

  @Test
  void aSystemThatThrowsPausesTheWorldWhichCanThenGoOn() {
    Watch watch = LocalGame.attach(arena.world, true).watch();
    arena.update(2);
    arena.broken = true;

    assertThat(arena.update(5)).isZero();
    assertThat(watch.report().failure().orElseThrow().text())
        .isEqualTo("Mover threw in frame 3: java.lang.ArithmeticException: out of fuel");

    arena.broken = false;
    watch.playback().orElseThrow().play();
    assertThat(arena.update(2)).isEqualTo(2);
  }

  @Test
  void aGameThatOnlyAllowsWatchingHasNoControlsAndKeepsItsErrors() {
    Watch watch = LocalGame.attach(arena.world, false).watch();
    arena.broken = true;

    assertThatThrownBy(() -> arena.update(1)).hasMessage("out of fuel");
    assertThat(watch.playback()).isEmpty();
    assertThat(watch.report().failure()).isPresent();
  }

  @Test
  void closingTheWatchLetsAPausedGameRunOn() {
    Watch watch = LocalGame.attach(arena.world, true).watch();
    watch.playback().orElseThrow().playOrPause();
    assertThat(arena.update(2)).isZero();

    watch.close();

    assertThat(arena.update(2)).isEqualTo(2);
  }

  @Test
  void aWorldThatClosesLeavesItsLastCensusAndRefusesQuestions() {
    Watch watch = LocalGame.attach(arena.world, true).watch();
    arena.update(4);

    arena.close();

    assertThat(watch.report().mode()).isEqualTo(Watch.Mode.ENDED);
    assertThat(watch.report().census().totals().entities()).isEqualTo(41);
    assertThatThrownBy(() -> watch.ask(new Question.Save(), Progress.NONE))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void aQuestionThatFailsReachesTheAskerAndNotTheGame() {
    LocalLink link = LocalGame.attach(arena.world, true).link();
    var answer = link.ask(new Question.Slot("", 0, -1));

    assertThat(arena.update(1)).isEqualTo(1);
    assertThat(answer.exceptionNow()).isInstanceOf(IllegalArgumentException.class);
  }
}
