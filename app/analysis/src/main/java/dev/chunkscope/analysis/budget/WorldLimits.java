package dev.chunkscope.analysis.budget;

import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.text.Units;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Checks the limits on a world's totals, causes and findings. */
final class WorldLimits {
  private final Audit audit;
  private final WorldLedger ledger;

  WorldLimits(Audit audit) {
    this.audit = audit;
    ledger = audit.diagnosis.ledger();
  }

  void check(Limit.MaxTotal limit) {
    Ledger causes = ledger.world();
    Cause largest = causes.largest();
    String cause =
        "The largest cause is \"%s\", with %s."
            .formatted(largest.label(), Units.bytes(causes.bytes(largest)));
    check(
        limit,
        "The world takes",
        causes.total(),
        limit.bytes(),
        Units::bytes,
        () -> cause + topFix().map(it -> " " + it).orElse(""));
  }

  void check(Limit.MaxAllocated limit) {
    long bytes = audit.world.totals().allocatedBytes();
    check(
        limit, "The world's chunks take", bytes, limit.bytes(), Units::bytes, this::whyManyChunks);
  }

  void check(Limit.MaxChunks limit) {
    long chunks = audit.world.totals().chunks();
    check(
        limit,
        "The world takes",
        chunks,
        limit.chunks(),
        it -> Units.count(it, "chunk"),
        this::whyManyChunks);
  }

  void check(Limit.MaxEntities limit) {
    LongFunction<String> text = it -> Units.count(it, "entity");
    long entities = audit.world.totals().entities();
    check(
        limit,
        "The world has",
        entities,
        limit.entities(),
        text,
        () -> mostOf(ArchetypeInfo::entities, text));
  }

  void check(Limit.MaxCauses limit) {
    Cause cause = limit.cause();
    long bytes = ledger.world().bytes(cause);
    check(
        limit,
        "\"" + cause.label() + "\" takes",
        bytes,
        limit.bytes(),
        Units::bytes,
        () -> mostOf(archetype -> ledger.of(archetype).bytes(cause), Units::bytes));
    long unknown = ledger.world().bytes(Cause.UNKNOWN);
    boolean exact = cause == Cause.UNKNOWN || cause == Cause.BLOBS || cause == Cause.NATIVE_LISTS;
    if (!exact && bytes <= limit.bytes() && unknown > limit.bytes() - bytes) {
      throw audit.unknown(limit, "the cause of " + Units.bytes(unknown));
    }
  }

  void check(Limit.Forbid limit) {
    for (Finding finding : audit.diagnosis.findings()) {
      if (finding.rule() == limit.rule()) {
        String message = limit.rule().id() + ": " + finding.summary();
        audit
            .waivers
            .reasonFor(limit.rule(), finding.subjects(), finding.atFault())
            .ifPresentOrElse(
                it -> audit.waive(limit, message, it), () -> audit.breach(limit, message));
      }
    }
    Optional<String> skipped = audit.diagnosis.whySkipped(limit.rule());
    if (skipped.isPresent()) {
      throw Audit.error(
          limit,
          "cannot check %s in %s: %s."
              .formatted(limit.rule().id(), audit.world.name(), skipped.get()));
    }
  }

  private void check(
      Limit limit,
      String subject,
      long actual,
      long most,
      LongFunction<String> text,
      Supplier<String> why) {
    if (actual > most) {
      String message =
          "%s %s, which is %s over the limit of %s. %s"
              .formatted(
                  subject,
                  text.apply(actual),
                  text.apply(actual - most),
                  text.apply(most),
                  why.get());
      audit.breach(limit, message.strip());
    }
  }

  private String whyManyChunks() {
    ArchetypeInfo largest = audit.largestFirst.getFirst();
    return topFix()
        .orElse(
            "The largest archetype is %s, with %s."
                .formatted(audit.names.nameOf(largest), Audit.cost(largest.totals())));
  }

  private Optional<String> topFix() {
    return audit.diagnosis.findings().stream()
        .filter(it -> it.ownSavesBytes() > 0)
        .findFirst()
        .map(Finding::summary);
  }

  /** Names the archetype with the most of a figure; nothing for blobs and lists, which none has. */
  private String mostOf(ToLongFunction<ArchetypeInfo> figure, LongFunction<String> text) {
    return audit.largestFirst.stream()
        .max(Comparator.comparingLong(figure))
        .filter(it -> figure.applyAsLong(it) > 0)
        .map(
            it ->
                "%s has the most: %s."
                    .formatted(audit.names.nameOf(it), text.apply(figure.applyAsLong(it))))
        .orElse("");
  }
}
