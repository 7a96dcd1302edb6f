package dev.chunkscope.link;

import dev.chunkscope.census.Census;
import dev.chunkscope.hook.FrameCounters;
import dev.chunkscope.hook.FrameHook;
import dev.chunkscope.hook.Hooks;
import dev.chunkscope.text.Units;
import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.World;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides, on the world's thread, whether the next system runs, and tells one watcher what comes of
 * it. This is all that a watcher adds to a game's frame.
 */
final class StepController implements FrameHook {
  private enum Pace {
    PLAY,
    /** Play until {@code framesLeft} is 0. */
    FRAMES,
    FINISH_FRAME,
    ONE_SYSTEM,
    NEXT_FRAME,
    WAIT,
    HOLD
  }

  final Mailbox mailbox = new Mailbox();

  private final World world;
  private final Hooks hooks;
  private final Terms terms;
  private final Subscription wanted;
  private final Consumer<Message> out;
  private final CensusSchedule censuses;
  private Pace pace;
  private long framesLeft;
  private long framesSent;
  private boolean finishing;

  /** Whether a census between two frames has been sent. Frames follow only then. */
  private boolean started;

  private boolean betweenFrames = true;
  private Message.@Nullable Mode told;
  private Message.@Nullable CensusTaken lastCensus;
  private String holdReason = "";

  /** What a system threw, for as long as the world is held because of it. */
  volatile @Nullable Throwable heldError;

  StepController(World world, Terms terms, Subscription wanted, Consumer<Message> out) {
    this.world = world;
    this.terms = terms;
    this.wanted = wanted;
    this.out = out;
    hooks = WorldAccess.hooksOf(world);
    censuses = new CensusSchedule(world, terms.censusShare);
    pace = terms == Terms.SAMPLE ? Pace.HOLD : Pace.PLAY;
  }

  void attach() {
    hooks.add(this);
  }

  void detach() {
    hooks.remove(this);
    mailbox.close();
  }

  boolean isPlaying() {
    return pace == Pace.PLAY;
  }

  /** Whether the world is held, and its watcher has been told so. */
  boolean isSettled() {
    return pace == Pace.HOLD && told == Message.Mode.PAUSED;
  }

  void serve() {
    mailbox.serve(world, this::obey);
  }

  @Override
  public boolean mayRun(String system, boolean startsFrame) {
    betweenFrames = startsFrame;
    serve();
    if (pace == Pace.FINISH_FRAME && startsFrame) {
      pace = Pace.HOLD;
    }
    if (finishing && (startsFrame || pace == Pace.HOLD || censuses.isDue())) {
      finish("finished");
      return true;
    }
    if (pace == Pace.HOLD) {
      hold(system);
      return false;
    }
    if (pace == Pace.WAIT) {
      return false;
    }
    run();
    return true;
  }

  @Override
  public void frameEnded(FrameCounters counters) {
    betweenFrames = true;
    if (!started) {
      return;
    }
    out.accept(
        new Message.Frame(
            counters.frame(),
            counters.entities(),
            counters.chunks(),
            counters.archetypes(),
            () -> Rows.of(counters)));
    if (++framesSent == wanted.frames()) {
      finish("finished");
    } else if (pace == Pace.NEXT_FRAME) {
      pace = Pace.WAIT;
      sendCensus(WorldAccess::quickCensus);
      tell(Message.Mode.WAITING, "");
    } else if (pace == Pace.FRAMES && --framesLeft == 0) {
      pace = Pace.HOLD;
    } else if (wanted.every() == 0 ? censuses.isDue() : counters.frame() % wanted.every() == 0) {
      sendCensus(WorldAccess::quickCensus);
    }
  }

  @Override
  public boolean systemFailed(String system, Throwable error) {
    String frame = Units.count(WorldAccess.frameOf(world) + 1);
    Message.Failure failure =
        Message.Failure.of("%s threw in frame %s: %s".formatted(system, frame, error), error);
    out.accept(failure);
    if (terms == Terms.DEBUGGED_GAME) {
      // The game will not get the error, so nothing else would print it.
      System.err.printf(
          "%s threw in frame %s. The inspector has paused the game.%n%s",
          system, frame, failure.trace());
    }
    if (terms.pausesOnError) {
      told = null;
      pace = Pace.HOLD;
      holdReason = system + " threw";
      heldError = error;
    }
    return terms.pausesOnError;
  }

  @Override
  public void worldClosing() {
    serve();
    detach();
    sendCensus(World::census);
    tell(Message.Mode.ENDED, "the game has closed this world");
  }

  @Override
  public void dropped(Throwable fault) {
    mailbox.close();
    out.accept(new Message.End("watching failed: " + fault));
  }

  /** Ends the stream with a census of the world as it is now, and of its values. */
  void finish(String reason) {
    if (!mailbox.isClosed()) {
      sendCensus(WorldAccess::censusWithValues);
      detach();
      out.accept(new Message.End(reason));
    }
  }

  private void obey(Order order) {
    Pace before = pace;
    pace =
        switch (order) {
          case Order.Simple.PLAY -> Pace.PLAY;
          case Order.Simple.PAUSE -> before == Pace.HOLD ? before : Pace.FINISH_FRAME;
          case Order.Simple.PLAY_OR_PAUSE -> before == Pace.HOLD ? Pace.PLAY : Pace.FINISH_FRAME;
          case Order.Simple.STEP_SYSTEM -> Pace.ONE_SYSTEM;
          case Order.Simple.NEXT_FRAME -> Pace.NEXT_FRAME;
          case Order.Simple.FINISH -> {
            finishing = true;
            yield before;
          }
          case Order.Step(long frames) -> {
            // Steps that come faster than frames add up.
            framesLeft = Math.max(frames, frames + (before == Pace.FRAMES ? framesLeft : 0));
            yield Pace.FRAMES;
          }
        };
    if (before == Pace.HOLD && pace != Pace.HOLD) {
      holdReason = "";
      heldError = null;
      told = null;
    }
  }

  private void run() {
    if (lastCensus == null || (!started && betweenFrames)) {
      sendCensus(WorldAccess::quickCensus);
    }
    if (pace == Pace.ONE_SYSTEM) {
      pace = Pace.HOLD;
      told = null;
    } else if (told != Message.Mode.PLAYING && pace != Pace.NEXT_FRAME) {
      tell(Message.Mode.PLAYING, "");
    }
  }

  private void hold(String nextSystem) {
    if (!isSettled()) {
      sendCensus(WorldAccess::censusWithValues);
    } else if (!changedWhileHeld()) {
      return;
    }
    tell(
        Message.Mode.PAUSED,
        Stream.of(holdReason, betweenFrames ? "" : "next: " + nextSystem)
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" · ")));
  }

  /** A game's loop goes on while its systems are held, and may change the world itself. */
  private boolean changedWhileHeld() {
    if (!censuses.isDue()) {
      return false;
    }
    Message.CensusTaken now = censuses.take(WorldAccess::quickCensus, true);
    if (now.census()
        .get()
        .totals()
        .equals(Objects.requireNonNull(lastCensus).census().get().totals())) {
      return false;
    }
    lastCensus = now;
    out.accept(now);
    return true;
  }

  private void sendCensus(Function<World, Census> taker) {
    lastCensus = censuses.take(taker, !betweenFrames);
    started |= betweenFrames;
    out.accept(lastCensus);
  }

  private void tell(Message.Mode mode, String note) {
    told = mode;
    out.accept(new Message.State(mode, WorldAccess.frameOf(world), note));
  }
}
