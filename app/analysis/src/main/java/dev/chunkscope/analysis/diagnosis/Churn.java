package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.Cautions;
import dev.chunkscope.analysis.edit.Edits;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Systems that copy entities between chunks, frame after frame. */
final class Churn implements Rule {
  /** Moves matter if they reach this share of the world's entities in a frame, or this many. */
  private static final double MIN_SHARE = 0.01;

  private static final int MANY_A_FRAME = 1000;

  /** However small the world. */
  private static final int MIN_A_FRAME = 10;

  /** Any spawner makes some moves, so these need more. */
  private static final int MIN_SPAWN_MOVES_A_FRAME = 50;

  @Override
  public Optional<Gap> lacks(RuleContext context) {
    return context.activity.whyTooShort();
  }

  @Override
  public List<Finding> examine(RuleContext context) {
    List<Finding> findings = new ArrayList<>();
    for (MovingTypes types : MovingTypes.in(context)) {
      if (matters(context, types.entitiesAFrame())) {
        findings.add(
            types.shared() ? ofSharedValues(context, types) : ofRoundTrips(context, types));
      }
    }
    List<NewEntities.Step> steps =
        NewEntities.stepsIn(context).stream()
            .filter(step -> step.move().relabelledChunks() == 0)
            .filter(step -> !context.activity.addedInABurst(step.move().system(), step.gained()))
            .filter(
                step ->
                    findings.stream()
                        .allMatch(it -> Collections.disjoint(it.subjects(), step.gained())))
            .toList();
    long moves =
        context.activity.perFrame(steps.stream().mapToLong(step -> step.move().entities()).sum());
    if (moves >= MIN_SPAWN_MOVES_A_FRAME && matters(context, moves)) {
      findings.add(ofSpawns(context, steps, moves));
    }
    return findings;
  }

  private static boolean matters(RuleContext context, long aFrame) {
    return aFrame >= MANY_A_FRAME
        || (aFrame >= MIN_A_FRAME && aFrame >= MIN_SHARE * context.census.totals().entities());
  }

  private static FindingBuilder start(RuleContext context, MovingTypes moving) {
    Set<ArchetypeInfo> holders = new LinkedHashSet<>();
    moving.types().forEach(type -> holders.addAll(context.whatIf.holdersOf(type.name())));
    FindingBuilder finding =
        new FindingBuilder(context, RuleId.CHURN, moving.types(), holders)
            .evidence("Moves", moving.movesAFrame(), Unit.MOVES_A_FRAME)
            .blame(moving.systems())
            .cause(
                (moving.shared() ? "Setting a shared value" : "Adding or removing a type")
                    + " copies the whole entity to another chunk, and moves a second one into the gap.");
    if (moving.types().size() > 1) {
      moving
          .byType()
          .forEach(
              (type, moves) ->
                  finding.evidence("For " + context.names.nameOf(type), moves, Unit.MOVES_A_FRAME));
    }
    return finding;
  }

  private static Finding ofRoundTrips(RuleContext context, MovingTypes moving) {
    List<TypeInfo> types = moving.types();
    String who = context.list(types);
    String summary = summary(moving, "adding and removing " + who);
    if (!types.stream().allMatch(Advisable::asEnableable)) {
      return start(context, moving)
          .build(
              summary,
              Advice.saying(
                  "%s cannot be made enableable. Let an enableable tag of your own say the same, or change it less often."
                      .formatted(who)));
    }
    String text = "Make %s enableable: switching a type on or off moves nothing.".formatted(who);
    return advise(
        context,
        moving,
        Remedy.ENABLEABLE,
        text,
        types.stream().<Change>map(Change.Enableable::new).toList(),
        summary);
  }

  private static Finding ofSharedValues(RuleContext context, MovingTypes moving) {
    String who = context.list(moving.types());
    String summary = summary(moving, "setting " + who);
    List<Change> changes = new SharedFixes(context).changes(moving.types(), 1);
    if (changes.stream().anyMatch(Change.Values.class::isInstance)) {
      return start(context, moving)
          .build(
              summary,
              Advice.saying(
                  "%s must stay shared, since %s. Change it less often, or make its values coarser."
                      .formatted(
                          who,
                          moving.types().getFirst().isBuiltIn()
                              ? "it is not your type"
                              : "a query filters by it")));
    }
    String text = "Keep %s in a plain component: writing one moves nothing.".formatted(who);
    return advise(context, moving, Remedy.UNSHARE, text, changes, summary);
  }

  private static Finding advise(
      RuleContext context,
      MovingTypes moving,
      Remedy remedy,
      String text,
      List<Change> changes,
      String summary) {
    Gain gain = new Gain(Unit.MOVES_A_FRAME, moving.movesAFrame(), 0);
    Optional<Prediction> fixed = context.predict(changes);
    Price price = fixed.map(it -> Price.of(it, gain)).orElse(Price.of(gain));
    FindingBuilder finding =
        start(context, moving).reaching(fixed.map(Prediction::touched).orElse(List.of()));
    if (remedy == Remedy.ENABLEABLE && -price.ownSavesBytes() >= RuleContext.MIN_SAVING) {
      finding.otherWay(
          Advice.saying(
              "If every entity cannot afford the room, create a short-lived entity for the data, which refers to the one that it is about."));
    }
    return finding.build(
        summary,
        new Advice(
            Optional.of(remedy),
            text,
            Optional.of(price),
            Edits.of(changes, context.language),
            Cautions.of(changes, context.language)));
  }

  private static String summary(MovingTypes moving, String how) {
    return "%s %s a frame between chunks, by %s."
        .formatted(
            Phrases.doing(moving.systems(), "move"),
            Units.count(moving.movesAFrame(), "entity"),
            how);
  }

  private static Finding ofSpawns(RuleContext context, List<NewEntities.Step> steps, long moves) {
    List<TypeInfo> types =
        steps.stream().flatMap(step -> step.gained().stream()).distinct().toList();
    List<String> systems =
        Blame.worstFirst(
            steps.stream(), step -> step.move().system(), step -> step.move().entities());
    List<ArchetypeInfo> ends = NewEntities.endsOf(steps);
    long finished =
        steps.stream()
            .filter(step -> ends.contains(step.to()))
            .mapToLong(step -> step.move().entities())
            .sum();
    long entities = Math.max(1, context.activity.perFrame(finished));
    return new FindingBuilder(context, RuleId.CHURN, types, ends)
        .evidence("Moves", moves, Unit.MOVES_A_FRAME)
        .evidence("New entities in a frame", entities, Unit.ENTITIES)
        .evidence(
            "Archetypes passed through",
            steps.stream().map(NewEntities.Step::from).distinct().count(),
            Unit.ARCHETYPES)
        .blame(systems)
        .cause(
            "Each call that adds a type copies the whole entity to a chunk of another archetype.")
        .build(
            "%s %s a frame, by giving %s %s after creating them."
                .formatted(
                    Phrases.doing(systems, "make"),
                    Units.count(moves, "move"),
                    Units.count(entities, "new entity"),
                    types.size() == 1 ? context.list(types) : Units.count(types.size(), "type")),
            Advice.to(
                    Remedy.ADD_AT_SPAWN,
                    "Create each entity with all its types in one call, or put them on its prefab.")
                .priced(Price.of(new Gain(Unit.MOVES_A_FRAME, moves, 0)))
                .withEdit(NewEntities.edit(context.language, systems, types))
                .withCaution(NewEntities.CAUTION));
  }
}
