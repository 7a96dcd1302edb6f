package dev.chunkscope.hook;

import com.sun.management.ThreadMXBean;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.build.Profile;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Times each system of a watched world, counts its garbage, and samples the places in its code that
 * make chunks and archetypes. A world without hooks never starts it.
 */
public final class Profiler {
  private static final int SAMPLES_PER_RUN = 6;

  /** A system is sampled often at first, and then once in this much of all systems' time. */
  private static final long MAX_WAIT_NANOS = 200_000_000;

  private static final long MIN_WAIT_NANOS = 50_000;

  /** Stack frames in these packages are not the game's. */
  private static final Pattern NOT_THE_GAMES =
      Pattern.compile("(java|jdk|dev\\.chunkscope\\.(internal|world|hook|companion|iteration))\\.");

  private static final String SIMULATION = "dev.chunkscope.system.Simulation";

  /** Apart, so that a game that nobody watches does not load the management classes. */
  private static final class Garbage {
    static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  }

  private static final class Schedule {
    long due;
    long wait = MIN_WAIT_NANOS;
  }

  private final Map<String, Schedule> schedules = new HashMap<>();
  private List<FrameCounters.SystemRun> runs = new ArrayList<>();
  private List<Profile.CallSite> sites = new ArrayList<>();
  private String system = "";
  private long totalNanos;
  private long startNanos;
  private long startBytes;

  /** The owner thread, while its system may take more samples. Workers take none. */
  private @Nullable Thread sampling;

  private int samples;
  private boolean playingBack;
  private @Nullable String recordedAt;

  public void beginSystem(String name) {
    system = name;
    samples = 0;
    Schedule schedule = schedules.computeIfAbsent(name, _ -> new Schedule());
    sampling = totalNanos >= schedule.due ? Thread.currentThread() : null;
    startBytes = Garbage.THREADS.getCurrentThreadAllocatedBytes();
    startNanos = System.nanoTime();
  }

  /** The system that is running, or that ran last. */
  public String lastSystem() {
    return system;
  }

  public void endSystem() {
    long nanos = System.nanoTime() - startNanos;
    long bytes = Garbage.THREADS.getCurrentThreadAllocatedBytes();
    runs.add(new FrameCounters.SystemRun(system, nanos, bytes < 0 ? -1 : bytes - startBytes));
    totalNanos += nanos;
    sampling = null;
    if (samples > 0) {
      Schedule schedule = Objects.requireNonNull(schedules.get(system));
      schedule.due = totalNanos + schedule.wait;
      schedule.wait = Math.min(2 * schedule.wait, MAX_WAIT_NANOS);
    }
  }

  /**
   * Where a command is being recorded, if it is sampled. By the time that it makes a chunk, the
   * stack no longer says.
   *
   * @param index its place in its buffer. Ever fewer are taken, so that later ones get a turn
   */
  public @Nullable String sampleCommand(int index) {
    boolean taken =
        sampling == Thread.currentThread()
            && ThreadLocalRandom.current().nextInt(index / 2 + 1) == 0;
    return taken ? sample() : null;
  }

  /** What follows is the work of a command that was recorded here; null if it was not sampled. */
  public void playBack(@Nullable String place) {
    playingBack = true;
    recordedAt = place;
  }

  public void endPlayBack() {
    playingBack = false;
    recordedAt = null;
  }

  /** Whether {@link #made} would note anything. It is cheap, and nearly always false. */
  public boolean wantsSample() {
    return playingBack ? recordedAt != null : sampling != null;
  }

  /** An archetype, or a chunk of it, is being made. */
  public void made(String archetype) {
    String place = playingBack ? recordedAt : sample();
    if (place != null) {
      sites.add(new Profile.CallSite(system, archetype, place, 1));
    }
  }

  /** The counters of the frame that has ended, with what was measured in it. */
  public FrameCounters endFrame(
      long frame, long entities, long chunks, long archetypes, Activity activity) {
    FrameCounters counters =
        new FrameCounters(frame, entities, chunks, archetypes, activity, runs, sites);
    runs = new ArrayList<>(runs.size());
    sites = new ArrayList<>(0);
    return counters;
  }

  /** For a frame whose last hook left before it ended. */
  public void forgetFrame() {
    if (!runs.isEmpty()) {
      runs.clear();
      sites.clear();
    }
  }

  /** Walks the stack. Its time and garbage are ours, and are not charged to the system. */
  private @Nullable String sample() {
    if (++samples == SAMPLES_PER_RUN) {
      sampling = null;
    }
    startNanos -= System.nanoTime();
    startBytes -= Garbage.THREADS.getCurrentThreadAllocatedBytes();
    Optional<String> place =
        StackWalker.getInstance()
            .walk(
                stack ->
                    stack
                        .dropWhile(it -> NOT_THE_GAMES.matcher(it.getClassName()).lookingAt())
                        .findFirst())
            .filter(it -> !it.getClassName().equals(SIMULATION))
            .map(
                it ->
                    "%s.%s(%s:%s)"
                        .formatted(
                            it.getClassName(),
                            it.getMethodName(),
                            it.getFileName(),
                            it.getLineNumber()));
    startBytes += Garbage.THREADS.getCurrentThreadAllocatedBytes();
    startNanos += System.nanoTime();
    return place.orElse(null);
  }
}
