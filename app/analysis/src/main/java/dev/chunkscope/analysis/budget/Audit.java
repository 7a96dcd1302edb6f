package dev.chunkscope.analysis.budget;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.diff.DiffRow;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.analysis.naming.TypeLookup;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.usage.SharedUsage;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Node;
import dev.chunkscope.text.Units;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks one world against a budget's limits, one at a time. */
final class Audit {
  /** Of many archetypes under the least capacity, the largest are named and the rest counted. */
  private static final int MOST_NAMED = 10;

  final List<Breach> breaches = new ArrayList<>();
  final List<Breach> waived = new ArrayList<>();

  private final Diagnosis diagnosis;
  private final Census world;
  private final ArchetypeNames names;
  private final Optional<Census> baseline;
  private final TypeLookup types;
  private final Excuses excuses;
  private final List<ArchetypeInfo> largestFirst;

  Audit(Diagnosis diagnosis, Optional<Census> baseline, List<Waiver> waivers) {
    this.diagnosis = diagnosis;
    this.baseline = baseline;
    world = diagnosis.census();
    names = diagnosis.names();
    types = new TypeLookup(world.types());
    excuses = new Excuses(waivers, this::type);
    largestFirst =
        world.archetypes().stream()
            .filter(archetype -> archetype.chunks() > 0)
            .sorted(Comparator.comparingInt(archetype -> -archetype.chunks()))
            .toList();
  }

  void check(Limit limit) {
    Totals totals = world.totals();
    switch (limit) {
      case Limit.MaxAllocated(Node at, long most) ->
          checkTotal("maxAllocated", at, totals.allocatedBytes(), most, Units::bytes);
      case Limit.MaxChunks(Node at, long most) ->
          checkTotal("maxChunks", at, totals.chunks(), most, it -> Units.count(it, "chunk"));
      case Limit.MinCapacity(Node at, int least) -> checkCapacity(at, least);
      case Limit.MaxSharedValues(Node at, long most) -> checkValues(at, most);
      case Limit.MaxSpillPercent(Node at, double most) -> checkSpills(at, most);
      case Limit.MaxGrowthPercent(Node at, double most) -> checkGrowth(at, most);
      case Limit.Forbid(Node at, RuleId rule) -> checkRule(at, rule);
    }
  }

  private void checkTotal(String key, Node at, long actual, long most, LongFunction<String> text) {
    if (actual > most) {
      ArchetypeInfo largest = largestFirst.getFirst();
      String culprit =
          diagnosis.findings().stream()
              .filter(it -> it.price().filter(price -> price.savesBytes() > 0).isPresent())
              .findFirst()
              .map(Finding::summary)
              .orElse(
                  "The largest archetype is %s, with %s."
                      .formatted(names.nameOf(largest), cost(largest.totals())));
      breach(
          key,
          at,
          "The world takes %s, which is %s over the limit of %s. %s"
              .formatted(text.apply(actual), text.apply(actual - most), text.apply(most), culprit));
    }
  }

  private void checkCapacity(Node at, int least) {
    List<ArchetypeInfo> under = new ArrayList<>();
    for (ArchetypeInfo archetype : largestFirst) {
      if (archetype
              .capacity()
              .orElseThrow(() -> unknown(at, "the capacity of " + names.nameOf(archetype)))
          < least) {
        Optional<String> excuse =
            excuses.reasonFor(RuleId.LARGE_ENTITIES, List.of(), List.of(archetype));
        if (excuse.isEmpty()) {
          under.add(archetype);
        } else if (waived.size() < MOST_NAMED) {
          waive("minCapacity", at, lowCapacity(archetype, least), excuse.get());
        }
      }
    }
    under.stream()
        .limit(MOST_NAMED)
        .forEach(it -> breach("minCapacity", at, lowCapacity(it, least)));
    if (under.size() > MOST_NAMED) {
      Totals more = Totals.of(under.subList(MOST_NAMED, under.size()));
      breach(
          "minCapacity",
          at,
          "Also under it: %s, with %s."
              .formatted(Units.count(more.archetypes(), "archetype"), cost(more)));
    }
  }

  private String lowCapacity(ArchetypeInfo archetype, int least) {
    String largest =
        archetype.types().stream()
            .filter(type -> type.bytesPerEntity().orElse(0) > 0)
            .max(Comparator.comparingInt(type -> type.bytesPerEntity().getAsInt()))
            .map(
                it ->
                    " Its largest type is %s, at %s B."
                        .formatted(names.nameOf(it), Units.count(it.bytesPerEntity().getAsInt())))
            .orElse("");
    return "%s has a capacity of %s, under the limit of %s, and takes %s.%s"
        .formatted(
            names.nameOf(archetype),
            archetype.capacity().getAsInt(),
            least,
            cost(archetype.totals()),
            largest);
  }

  private void checkValues(Node at, long most) {
    TypeInfo type = type(at, ComponentKind.SHARED);
    for (SharedUsage usage : SharedUsage.of(world)) {
      if (usage.type().equals(type)) {
        int values =
            usage.distinctValues().orElseThrow(() -> unknown(at, "the values of " + at.text()));
        if (values > most) {
          OptionalLong chunks = usage.costChunks();
          String cost =
              chunks.isEmpty()
                  ? ""
                  : " It alone costs %s (%s)."
                      .formatted(
                          Units.count(chunks.getAsLong(), "chunk"),
                          Units.bytes(chunks.getAsLong() * world.rules().chunkBytes()));
          breach(
              "maxSharedValues",
              at,
              "%s has %s, over the limit of %s.%s"
                  .formatted(
                      names.nameOf(type), Units.count(values, "value"), Units.count(most), cost));
        }
      }
    }
  }

  private void checkSpills(Node at, double most) {
    TypeInfo type = type(at, ComponentKind.BUFFER);
    if (largestFirst.stream().noneMatch(archetype -> archetype.types().contains(type))) {
      return;
    }
    BufferUsage usage =
        BufferUsage.of(world).stream()
            .filter(it -> it.type().equals(type) && it.complete())
            .findFirst()
            .orElseThrow(() -> unknown(at, "the lengths of " + at.text()));
    if (exceeds(usage.spilled(), usage.buffers(), most)) {
      breach(
          "maxSpillPercent",
          at,
          "%s of the %s buffers have spilled (%s of %s), over the limit of %s. They take %s of heap."
              .formatted(
                  percent(100.0 * usage.spilled() / usage.buffers()),
                  names.nameOf(type),
                  Units.count(usage.spilled()),
                  Units.count(usage.buffers()),
                  percent(most),
                  Units.bytes(usage.heapBytes())));
    }
  }

  private void checkGrowth(Node at, double most) {
    Census base =
        baseline.orElseThrow(
            () ->
                at.error(
                    "maxGrowthPercent needs a world to compare with. Give --baseline SOURCE."));
    long before = Prediction.footprint(base.totals());
    long growth = Prediction.footprint(world.totals()) - before;
    if (exceeds(growth, before, most)) {
      DiffRow worst =
          Collections.max(
              Diff.of(Diagnosis.of(base), diagnosis).rows(),
              Comparator.comparingLong(DiffRow::bytesChange));
      breach(
          "maxGrowthPercent",
          at,
          "The world grew by %s from %s%s, over the limit of %s. %s grew most, by %s: %s."
              .formatted(
                  Units.bytes(growth),
                  Units.bytes(before),
                  before == 0 ? "" : " (" + percent(100.0 * growth / before) + ")",
                  percent(most),
                  worst.name(),
                  Units.bytes(worst.bytesChange()),
                  Stream.concat(Stream.of(worst.reason()), worst.typeChanges().stream())
                      .collect(Collectors.joining("; "))));
    }
  }

  private void checkRule(Node at, RuleId rule) {
    Optional<String> skipped = diagnosis.whySkipped(rule);
    if (skipped.isPresent()) {
      throw at.error(
          "cannot check " + rule.id() + " in " + world.name() + ": " + skipped.get() + ".");
    }
    for (Finding finding : diagnosis.findings()) {
      if (finding.rule() == rule) {
        String message = rule.id() + ": " + finding.summary();
        excuses
            .reasonFor(rule, finding.subjects(), finding.archetypes())
            .ifPresentOrElse(
                it -> waive("forbid", at, message, it), () -> breach("forbid", at, message));
      }
    }
  }

  private TypeInfo type(Node name) {
    String typed = name.text();
    try {
      return types.require(typed);
    } catch (InputException e) {
      throw name.error("in " + world.name() + ", " + e.getMessage());
    }
  }

  private TypeInfo type(Node name, ComponentKind kind) {
    TypeInfo type = type(name);
    ComponentKind actual =
        type.kind().orElseThrow(() -> unknown(name, "the kind of " + name.text()));
    if (actual != kind) {
      throw name.error(
          "%s is a %s component, not a %s one."
              .formatted(names.nameOf(type), actual.label(), kind.label()));
    }
    return type;
  }

  private InputException unknown(Node at, String figure) {
    return at.error("cannot check this limit: " + world.name() + " does not tell " + figure + ".");
  }

  private void breach(String key, Node at, String message) {
    breaches.add(new Breach(key, at.place(), message));
  }

  private void waive(String key, Node at, String message, String reason) {
    waived.add(new Breach(key, at.place(), message + " Waived: " + reason));
  }

  /** In decimal, so that a share exactly at a limit such as 0.7% is within it. */
  private static boolean exceeds(long part, long whole, double percent) {
    BigDecimal allowed = BigDecimal.valueOf(percent).multiply(BigDecimal.valueOf(whole));
    return BigDecimal.valueOf(part).movePointRight(2).compareTo(allowed) > 0;
  }

  private static String percent(double percent) {
    return String.format(Locale.ROOT, "%,.2f", percent).replaceAll("\\.?0+$", "") + "%";
  }

  private static String cost(Totals totals) {
    return Units.count(totals.chunks(), "chunk")
        + " ("
        + Units.bytes(totals.allocatedBytes())
        + ")";
  }
}
