package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.Edit;
import dev.chunkscope.analysis.edit.Language;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Destroyed entities that stay, because nobody removes their cleanup types. */
final class UnfinishedCleanup {
  private static final int MIN_ENTITIES = 100;

  private UnfinishedCleanup() {}

  static List<Finding> in(RuleContext context) {
    Map<List<TypeInfo>, List<ArchetypeInfo>> byTypes = new LinkedHashMap<>();
    for (ArchetypeInfo archetype : context.archetypes) {
      if (archetype.types().stream().anyMatch(TypeInfo::isCleanupMarker)) {
        // A destroyed entity keeps nothing but its cleanup types, whether the source marks them or
        // not.
        List<TypeInfo> kept = archetype.types().stream().filter(type -> !type.isBuiltIn()).toList();
        if (!kept.isEmpty()) {
          byTypes.computeIfAbsent(kept, _ -> new ArrayList<>()).add(archetype);
        }
      }
    }
    return byTypes.entrySet().stream()
        .filter(entry -> areStuck(context, entry.getKey(), entry.getValue()))
        .map(entry -> finding(context, entry.getKey(), entry.getValue()))
        .toList();
  }

  /** After a wave of deaths, many wait for a frame or two. That is no leak. */
  private static boolean areStuck(
      RuleContext context, List<TypeInfo> types, List<ArchetypeInfo> waiting) {
    long entities = Totals.of(waiting).entities();
    RecentActivity activity = context.activity;
    if (entities < MIN_ENTITIES) {
      return false;
    }
    if (activity.whyTooShort().isPresent()) {
      return 2 * entities > Totals.of(context.whatIf.holdersOf(types.getFirst().name())).entities();
    }
    // Some have waited all through the recent frames, or all were born and died in those.
    return activity.entitiesLostBy(waiting) == 0
        && (entities > activity.entitiesGainedBy(waiting)
            || activity.count(Event.CREATED, types.getFirst()) > entities);
  }

  private static Finding finding(
      RuleContext context, List<TypeInfo> types, List<ArchetypeInfo> waiting) {
    Totals totals = Totals.of(waiting);
    long bytes = WorldLedger.totalBytes(totals);
    Advice fix =
        Advice.to(
                Remedy.DESTROY,
                "Have a system find the destroyed entities, free what they hold, and remove %s. That ends them."
                    .formatted(context.list(types)))
            .priced(Price.of(new Gain(Unit.BYTES, bytes, 0)))
            .withEdit(edit(context, types))
            .withCaution(
                "Destroying such an entity again does nothing. Only removing its last cleanup type ends it.");
    return new FindingBuilder(context, RuleId.LEAK, types, waiting)
        .evidence("Waiting for cleanup", totals.entities(), Unit.ENTITIES)
        .evidence("Chunks", totals.chunks(), Unit.CHUNKS)
        .evidence("Their bytes", bytes, Unit.BYTES)
        .blame(context.blame.forEntitiesIn(waiting))
        .cause(
            "A cleanup type outlives its entity, which stays in a chunk until the game removes that type.")
        .build(
            "%s are waiting for cleanup, because they still have %s. They take %s."
                .formatted(
                    Units.count(totals.entities(), "destroyed entity"),
                    context.list(types),
                    Units.bytes(bytes)),
            context.activity.whyTooShort().isPresent()
                ? fix.withCaution(
                    "This is one frame. If a system cleans them up in the next, nothing is wrong.")
                : fix);
  }

  /** Unity tells a destroyed entity only by a type that it has lost. */
  private static String markOfTheLiving(RuleContext context, TypeInfo kept) {
    List<ArchetypeInfo> living =
        context.whatIf.holdersOf(kept.name()).stream()
            .filter(it -> it.types().stream().noneMatch(TypeInfo::isCleanupMarker))
            .toList();
    return living.stream()
        .limit(1)
        .flatMap(it -> it.types().stream())
        .filter(type -> type.isNamed() && !type.enableable() && !type.is(ComponentKind.CHUNK))
        .filter(type -> living.stream().allMatch(it -> it.types().contains(type)))
        .filter(
            type ->
                context.whatIf.holdersOf(type.name()).stream()
                    .flatMap(it -> it.types().stream())
                    .noneMatch(TypeInfo::isCleanupMarker))
        .filter(type -> !type.isCleanup())
        .findFirst()
        .map(Edit::identifierOf)
        .orElse("/* a type that all the living have */");
  }

  private static Edit edit(RuleContext context, List<TypeInfo> types) {
    Language language = context.language;
    String query =
        language.pick(
            "Query ended = world.query(Destroyed.class, %1$s.class);",
            "var ended = SystemAPI.QueryBuilder().WithAll<%1$s>().WithNone<%2$s>().Build();");
    String remove =
        language.pick("ended.remove(%s.class);", "EntityManager.RemoveComponent<%s>(ended);");
    return new Edit(
        language,
        "In a system that runs in every frame",
        List.of(),
        Stream.concat(
                Stream.of(
                    query.formatted(
                        Edit.identifierOf(types.getLast()),
                        markOfTheLiving(context, types.getLast()))),
                types.stream().map(type -> remove.formatted(Edit.identifierOf(type))))
            .toList());
  }
}
