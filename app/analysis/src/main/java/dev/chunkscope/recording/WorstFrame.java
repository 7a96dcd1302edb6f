package dev.chunkscope.recording;

import dev.chunkscope.analysis.budget.Breach;
import dev.chunkscope.analysis.budget.Budget;
import dev.chunkscope.analysis.budget.Limit;
import dev.chunkscope.analysis.budget.Verdict;
import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.census.Census;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.Message;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.text.Units;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the frame of one recorded world that does worst against a budget. */
public final class WorstFrame implements Consumer<Message> {
  private record Scored(Diagnosis diagnosis, Verdict verdict) {}

  /** Most breaches; then one in which all could be checked; then the largest. */
  private static final Comparator<Scored> WORSE =
      Comparator.<Scored>comparingInt(it -> it.verdict.breaches().size())
          .thenComparingInt(it -> -it.verdict.unchecked().size())
          .thenComparingLong(it -> WorldLedger.totalBytes(it.diagnosis.census()));

  private final Budget budget;
  private final List<Census> baseline;
  private @Nullable Scored worst;
  private Message.Frame mostChunks = new Message.Frame(0, 0, 0, 0, List::of);
  private Message.Frame mostEntities = mostChunks;

  private WorstFrame(Budget budget, List<Census> baseline) {
    this.budget = budget;
    this.baseline = baseline;
  }

  /** A verdict on each world of a recording, which names the frame that it is about. */
  public static List<Verdict> check(
      Path file, OpenOptions options, Budget budget, List<Census> baseline, Progress progress) {
    // The last census comes with how the world grew, which a rule needs.
    List<Census> ends = Recordings.read(file, options, progress);
    List<WorstFrame> worlds =
        Recordings.visit(file, options, () -> new WorstFrame(budget, baseline), progress);
    List<Diagnosis> worst =
        IntStream.range(0, worlds.size())
            .mapToObj(i -> worlds.get(i).consider(ends.get(i)))
            .toList();
    List<Verdict> verdicts = budget.check(worst, baseline);
    return IntStream.range(0, worlds.size())
        .mapToObj(i -> worlds.get(i).withPeaks(verdicts.get(i), worst.get(i).census()))
        .toList();
  }

  @Override
  public void accept(Message message) {
    if (message instanceof Message.CensusTaken taken && !taken.midFrame()) {
      consider(taken.census().get());
    } else if (message instanceof Message.Frame frame) {
      mostChunks = frame.chunks() > mostChunks.chunks() ? frame : mostChunks;
      mostEntities = frame.entities() > mostEntities.entities() ? frame : mostEntities;
    }
  }

  /** Returns the worst so far. */
  private Diagnosis consider(Census census) {
    Diagnosis diagnosis = Diagnosis.of(census);
    Scored next = new Scored(diagnosis, budget.check(List.of(diagnosis), baseline).getFirst());
    if (worst == null || WORSE.compare(next, worst) > 0) {
      worst = next;
    }
    return worst.diagnosis;
  }

  /** A peak between two censuses still shows in its frame's counters. */
  private Verdict withPeaks(Verdict verdict, Census census) {
    List<Breach> breaches = new ArrayList<>(verdict.breaches());
    for (Limit limit : budget.limits()) {
      boolean settled =
          Stream.concat(verdict.breaches().stream(), verdict.waived().stream())
              .anyMatch(it -> it.limit().equals(limit.key()));
      if (!settled) {
        peakOver(limit, census.rules().chunkBytes())
            .ifPresent(message -> breaches.add(new Breach(limit.key(), limit.place(), message)));
      }
    }
    String world =
        verdict.breaches().isEmpty() && !breaches.isEmpty()
            ? verdict.world()
            : "%s, at its worst census (frame %s),"
                .formatted(verdict.world(), Units.count(census.frame()));
    return new Verdict(world, verdict.limits(), breaches, verdict.waived(), verdict.unchecked());
  }

  private Optional<String> peakOver(Limit limit, long chunkBytes) {
    long allocated = mostChunks.chunks() * chunkBytes;
    return switch (limit) {
      case Limit.MaxChunks(String _, long most) when mostChunks.chunks() > most ->
          over(mostChunks, Units.count(mostChunks.chunks(), "chunk"), Units.count(most));
      case Limit.MaxEntities(String _, long most) when mostEntities.entities() > most ->
          over(mostEntities, Units.count(mostEntities.entities(), "entity"), Units.count(most));
      case Limit.MaxAllocated(String _, long most) when allocated > most ->
          over(mostChunks, Units.bytes(allocated) + " of chunks", Units.bytes(most));
      case Limit.MaxTotal(String _, long most) when allocated > most ->
          over(mostChunks, Units.bytes(allocated) + " of chunks", Units.bytes(most));
      default -> Optional.empty();
    };
  }

  private static Optional<String> over(Message.Frame frame, String has, String limit) {
    return Optional.of(
        "frame %s has %s, and the limit is %s. To see the cause, record with a smaller --every."
            .formatted(Units.count(frame.number()), has, limit));
  }
}
