package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.Edit;
import dev.chunkscope.analysis.edit.Language;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Follows new entities through the archetypes in which they only pause, while systems finish them.
 * A type that they gain there could have been theirs from the start.
 */
final class NewEntities {
  /** An archetype is a pause if it holds no more than the arrivals of this many frames. */
  private static final int MAX_FRAMES_HELD = 2;

  /** The share of its arrivals that must be new, and that must go on to gain a type. */
  private static final double MIN_SHARE = 0.75;

  /**
   * New entities gaining types.
   *
   * @param gained the types that the step adds
   */
  record Step(Activity.Move move, ArchetypeInfo from, ArchetypeInfo to, List<TypeInfo> gained) {}

  static final String CAUTION =
      "A system that tells new entities by these types will then find none. Move what else it does"
          + " for them to where they are created.";

  private NewEntities() {}

  /** The steps by which new entities were finished, in the order in which they take them. */
  static List<Step> stepsIn(RuleContext context) {
    Map<String, Long> arrivals = new HashMap<>();
    Map<String, Long> fresh = new LinkedHashMap<>();
    Map<String, List<Step>> onward = new HashMap<>();
    for (Activity.Move move : context.activity.moves()) {
      if (move.to().isPresent() && !move.to().equals(move.from())) {
        arrivals.merge(move.to().get(), move.entities(), Long::sum);
        if (move.from().isEmpty()) {
          fresh.merge(move.to().get(), move.entities(), Long::sum);
        }
        gainOf(context.census, move)
            .ifPresent(
                step -> onward.computeIfAbsent(step.from.id(), _ -> new ArrayList<>()).add(step));
      }
    }
    // A step only adds types, so taking the archetypes with the fewest first meets each after its
    // feeders.
    List<List<Step>> bySize =
        onward.values().stream()
            .sorted(
                Comparator.comparingInt((List<Step> it) -> it.getFirst().from.types().size())
                    .thenComparing(it -> it.getFirst().from.id()))
            .toList();
    List<Step> steps = new ArrayList<>();
    for (List<Step> leaving : bySize) {
      ArchetypeInfo from = leaving.getFirst().from;
      long arrived = arrivals.getOrDefault(from.id(), 0L);
      long left = leaving.stream().mapToLong(step -> step.move.entities()).sum();
      if (arrived > 0
          && fresh.getOrDefault(from.id(), 0L) >= MIN_SHARE * arrived
          && left >= MIN_SHARE * arrived
          && isPause(context, from, arrived)) {
        steps.addAll(leaving);
        leaving.forEach(step -> fresh.merge(step.to.id(), step.move.entities(), Long::sum));
      }
    }
    return withoutDeadEnds(context, steps, arrivals);
  }

  /** The archetypes in which these steps end. */
  static List<ArchetypeInfo> endsOf(List<Step> steps) {
    Set<ArchetypeInfo> passed = steps.stream().map(Step::from).collect(Collectors.toSet());
    return steps.stream().map(Step::to).filter(to -> !passed.contains(to)).distinct().toList();
  }

  /** The edit that gives new entities these types at once, in place of a call for each. */
  static Edit edit(Language language, List<String> systems, List<TypeInfo> types) {
    String add =
        language.pick("world.add(entity, %s.class);", "EntityManager.AddComponent<%s>(entity);");
    List<String> before = new ArrayList<>();
    types.stream()
        .limit(Edit.MAX_SPELLED)
        .forEach(type -> before.add(add.formatted(Edit.identifierOf(type))));
    if (types.size() > Edit.MAX_SPELLED) {
      before.add("// and " + (types.size() - Edit.MAX_SPELLED) + " more");
    }
    return new Edit(
        language,
        (systems.isEmpty() ? "Where you add " : "In " + Phrases.list(systems) + ", which adds ")
            + Edit.placeOf(types),
        before,
        List.of(creation(language, types)));
  }

  /** The line that creates an entity with these types among its others. */
  static String creation(Language language, List<TypeInfo> types) {
    return language
            .pick("world.create(..., %s);", "EntityManager.CreateEntity(..., %s);")
            .formatted(Edit.spell(types, language.pick("%s.class", "typeof(%s)")))
        + " // Or on the prefab.";
  }

  private static Optional<Step> gainOf(Census census, Activity.Move move) {
    return move.from()
        .flatMap(census::archetype)
        .flatMap(
            from ->
                move.to()
                    .flatMap(census::archetype)
                    .filter(to -> to.types().containsAll(from.types()))
                    .map(
                        to ->
                            new Step(
                                move,
                                from,
                                to,
                                to.types().stream()
                                    .filter(type -> !from.types().contains(type))
                                    .toList())));
  }

  private static boolean isPause(RuleContext context, ArchetypeInfo archetype, long arrived) {
    return archetype.entities() * context.activity.frames() <= MAX_FRAMES_HELD * arrived;
  }

  /** An event that is marked as handled and then destroyed could not have had the mark at first. */
  private static List<Step> withoutDeadEnds(
      RuleContext context, List<Step> steps, Map<String, Long> arrivals) {
    Set<ArchetypeInfo> passed = steps.stream().map(Step::from).collect(Collectors.toSet());
    Set<ArchetypeInfo> reached = steps.stream().map(Step::to).collect(Collectors.toSet());
    return steps.stream()
        .filter(
            step ->
                passed.contains(step.to)
                    || reached.contains(step.from)
                    || !isPause(context, step.to, arrivals.getOrDefault(step.to.id(), 0L)))
        .toList();
  }
}
