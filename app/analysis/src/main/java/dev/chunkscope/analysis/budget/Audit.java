package dev.chunkscope.analysis.budget;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.input.InputException;
import dev.chunkscope.text.Units;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One world under a budget: what the checks share, and what they have found so far. */
final class Audit {
  final Diagnosis diagnosis;
  final Census world;
  final ArchetypeNames names;
  final NamedTypes types;
  final Waivers waivers = new Waivers();

  /** The archetypes with entities, by chunks. */
  final List<ArchetypeInfo> largestFirst;

  private final List<Breach> breaches = new ArrayList<>();
  private final List<Breach> waived = new ArrayList<>();
  private final List<String> unchecked = new ArrayList<>();

  Audit(Diagnosis diagnosis, NamedTypes types, List<Waiver> listed) {
    this.diagnosis = diagnosis;
    this.types = types;
    world = diagnosis.census();
    names = diagnosis.names();
    largestFirst =
        world.archetypes().stream()
            .filter(archetype -> archetype.chunks() > 0)
            .sorted(Comparator.comparingInt(archetype -> -archetype.chunks()))
            .toList();
    listed.forEach(waiver -> attempt(() -> add(waiver)));
  }

  /** Runs a check. If it cannot be finished, what it found stands, and the others still run. */
  void attempt(Runnable check) {
    try {
      check.run();
    } catch (InputException e) {
      unchecked.add(String.valueOf(e.getMessage()));
    }
  }

  void breach(Limit limit, String message) {
    breaches.add(new Breach(limit.key(), limit.place(), message));
  }

  void waive(Limit limit, String message, String reason) {
    waived.add(new Breach(limit.key(), limit.place(), message + " Waived: " + reason));
  }

  Verdict verdict(int limits) {
    return new Verdict(
        world.name(), limits, List.copyOf(breaches), List.copyOf(waived), List.copyOf(unchecked));
  }

  InputException unknown(Limit limit, String figure) {
    return error(
        limit, "cannot check this limit: %s does not tell %s.".formatted(world.name(), figure));
  }

  static InputException error(Limit limit, String cause) {
    return new InputException(limit.place() + ": " + cause);
  }

  /** In decimal, so that a share exactly at a limit such as 0.7% is within it. */
  static boolean exceeds(long part, long whole, double percent) {
    BigDecimal allowed = BigDecimal.valueOf(percent).multiply(BigDecimal.valueOf(whole));
    return BigDecimal.valueOf(part).movePointRight(2).compareTo(allowed) > 0;
  }

  /** A share with the decimals that tell it from its limit. */
  static String percent(double share) {
    return Formats.percent(share, 2);
  }

  static String cost(Totals totals) {
    return "%s (%s)"
        .formatted(Units.count(totals.chunks(), "chunk"), Units.bytes(totals.allocatedBytes()));
  }

  private void add(Waiver waiver) {
    if (waiver.subject().isEmpty()) {
      waivers.add(waiver, Optional.empty());
    } else {
      types
          .find(world, waiver.subject().get(), waiver.place())
          .ifPresent(subject -> waivers.add(waiver, Optional.of(subject)));
    }
  }
}
