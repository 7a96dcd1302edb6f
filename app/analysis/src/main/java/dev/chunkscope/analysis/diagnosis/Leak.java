package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.Edit;
import dev.chunkscope.analysis.edit.Language;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.OutsideMemory;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ValueFacts;
import dev.chunkscope.census.build.ValueFacts.Unreferenced;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a game makes and never gets rid of: lists and blobs, destroyed entities, or live ones. */
final class Leak implements Rule {
  static final Gap NEEDS_VALUES =
      new Gap(
          "it needs the entities' values, from a paused game, a snapshot or a Unity file", false);

  /** A game may keep a few handles in its own code, where no entity shows them. */
  private static final int MIN_UNREFERENCED = 100;

  /** So many are a leak even while they are small. */
  private static final int MANY_UNREFERENCED = 1000;

  @Override
  public Optional<Gap> lacks(RuleContext context) {
    OutsideMemory outside = context.census.outside();
    return context.values().isEmpty() && outside.blobs() + outside.nativeLists() >= MIN_UNREFERENCED
        ? Optional.of(NEEDS_VALUES)
        : Optional.empty();
  }

  @Override
  public List<Finding> examine(RuleContext context) {
    List<Finding> findings = new ArrayList<>();
    context.values().stream()
        .flatMap(values -> values.unreferenced().stream())
        .filter(Leak::isLeak)
        .forEach(lost -> findings.add(finding(context, lost)));
    findings.addAll(UnfinishedCleanup.in(context));
    findings.addAll(GrowingArchetypes.in(context, findings));
    return findings;
  }

  private static boolean isLeak(Unreferenced lost) {
    return lost.count() > lost.referenced()
        && (lost.count() >= MANY_UNREFERENCED
            || (lost.count() >= MIN_UNREFERENCED && lost.bytes() >= RuleContext.MIN_SAVING));
  }

  private static Finding finding(RuleContext context, Unreferenced lost) {
    boolean lists = lost.resource() == ValueFacts.Resource.NATIVE_LIST;
    String noun = lists ? "native list" : "blob";
    List<TypeInfo> holders = lost.holders();
    List<String> destroyers = context.blame.forEvent(Event.DESTROYED, holders);
    List<String> systems =
        Stream.concat(context.blame.forEvent(Event.CREATED, holders).stream(), destroyers.stream())
            .distinct()
            .toList();
    Edit edit =
        new Edit(
            Language.JAVA,
            (destroyers.isEmpty()
                    ? "Where you destroy"
                    : "In " + Phrases.list(destroyers) + ", where it destroys")
                + (holders.isEmpty()
                    ? " the entity that refers to it"
                    : " an entity with " + context.list(holders)),
            List.of("world.destroy(entity);"),
            List.of(
                lists ? "world.nativeLists().close(list);" : "world.blobs().close(blob);",
                "world.destroy(entity);"));
    return new FindingBuilder(context, RuleId.LEAK, holders, List.of())
        .evidence(
            "Not referred to",
            lost.count(),
            lost.count() + lost.referenced(),
            lists ? Unit.NATIVE_LISTS : Unit.BLOBS)
        .evidence("Their bytes", lost.bytes(), Unit.BYTES)
        .blame(systems)
        .cause(
            "No entity owns a "
                + noun
                + ", so destroying the entity that refers to one does not close it.")
        .build(
            "%s of %s are still open, though no entity refers to them. They take %s."
                .formatted(
                    Units.count(lost.count(), noun), lost.holds(), Units.bytes(lost.bytes())),
            Advice.to(
                    Remedy.CLOSE,
                    "Close each " + noun + " when the last entity that refers to it goes.")
                .priced(Price.of(new Gain(Unit.BYTES, lost.bytes(), 0)))
                .withEdit(edit)
                .withCaution(
                    "Copies of an entity share its " + noun + ". Using one that is closed throws.")
                .withCaution(
                    "Handles that your own code keeps, outside the world's plain data, are not seen. If"
                        + " it keeps these, they are no leak."));
  }
}
