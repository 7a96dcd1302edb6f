package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.Edit;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.TypeInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What to do about holes that relabelling makes: finish entities at spawn, or one at a time. */
final class RelabellingAdvice {
  private final RuleContext context;
  private final Relabelling relabelling;
  private final List<TypeInfo> added;
  private final List<TypeInfo> removed;
  private final List<TypeInfo> set;
  private final Price price;

  /** Either fix leaves the chunks that compacting would, so that is its price. */
  RelabellingAdvice(RuleContext context, Relabelling relabelling, Prediction compacted) {
    this.context = context;
    this.relabelling = relabelling;
    added = relabelling.added();
    removed = relabelling.removed();
    set = relabelling.set(context.activity);
    price = Price.of(compacted);
  }

  List<TypeInfo> types() {
    return Stream.of(added, removed, set).flatMap(List::stream).distinct().toList();
  }

  /** What the systems do: "BoundsSystem adds Bounds". */
  String deed() {
    List<String> systems = relabelling.systems();
    return !added.isEmpty()
        ? Phrases.doing(systems, "add") + " " + context.list(added)
        : removed.isEmpty()
            ? Phrases.doing(systems, "set") + " " + context.list(set)
            : Phrases.doing(systems, "remove") + " " + context.list(removed);
  }

  Advice atSpawn() {
    List<TypeInfo> given = Stream.concat(added.stream(), set.stream()).distinct().toList();
    List<String> sentences = new ArrayList<>();
    if (!given.isEmpty()) {
      sentences.add(
          "Put %s on the prefab, or create the entities with %s."
              .formatted(context.list(given), Phrases.agreeing(given, "it", "them")));
    }
    if (!removed.isEmpty()) {
      sentences.add(
          "Finish each entity where it is created, so that it never has %s."
              .formatted(context.list(removed)));
    }
    return Advice.to(Remedy.ADD_AT_SPAWN, String.join(" ", sentences))
        .priced(price)
        .withEdit(
            new Edit(
                context.language,
                place(),
                calls(true),
                List.of(
                    given.isEmpty()
                        ? "// Create them without " + context.list(removed) + "."
                        : NewEntities.creation(context.language, given))))
        .withCaution(NewEntities.CAUTION);
  }

  Advice byEntity() {
    return Advice.to(
            Remedy.BY_ENTITY,
            "Change them one entity at a time, which fills the chunks that have room.")
        .priced(price)
        .withEdit(new Edit(context.language, place(), calls(true), calls(false)))
        .withCaution(
            "Each entity is then copied, which is slower for many than relabelling their chunks.");
  }

  private String place() {
    List<String> systems = relabelling.systems();
    return (systems.isEmpty()
            ? "Where you change "
            : "In " + Phrases.list(systems) + ", which changes ")
        + Edit.placeOf(types());
  }

  private List<String> calls(boolean byQuery) {
    String java = byQuery ? "query.%s(%s);" : "world.%s(entity, %s);";
    String target = byQuery ? "query" : "entity";
    List<String> calls = new ArrayList<>();
    for (TypeInfo type : types()) {
      String name = Edit.identifierOf(type);
      boolean adds = added.contains(type);
      calls.add(
          adds || removed.contains(type)
              ? context.language.pick(
                  java.formatted(adds ? "add" : "remove", name + ".class"),
                  "EntityManager.%sComponent<%s>(%s);"
                      .formatted(adds ? "Add" : "Remove", name, target))
              : context.language.pick(
                  java.formatted("set", "new " + name + "(...)"),
                  "EntityManager.SetSharedComponent(%s, new %s { ... });".formatted(target, name)));
    }
    return calls;
  }
}
