package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.UnityRemedies;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * The fixes for shared types that split chunks. A type is unshared if it can be. One that is not
 * the user's, or that a query filters by, gets fewer values.
 */
final class SharedFixes {
  /** A smaller value costs little more than an index to it would. */
  private static final int MIN_INDEXED_BYTES = 16;

  /** The numbers of values to suggest, in each power of ten. */
  private static final int[] ROUND = {1, 2, 4, 5, 8};

  /** So few values are always tried, however few the entities. */
  private static final int FEW_VALUES = 4;

  private final RuleContext context;
  private final Map<TypeInfo, Boolean> indexed = new HashMap<>();

  SharedFixes(RuleContext context) {
    this.context = context;
  }

  /** The changes that mend these types, leaving this many values to those that must stay shared. */
  List<Change> changes(List<TypeInfo> types, int values) {
    List<Change> changes = new ArrayList<>();
    for (TypeInfo type : types) {
      if (mustStayShared(type)) {
        changes.add(fewerValues(type, values));
      } else {
        if (isIndexed(type)) {
          changes.add(new Change.Size(type, Change.Unshare.INDEX_BYTES));
        }
        changes.add(new Change.Unshare(type));
      }
    }
    return changes;
  }

  /** The fix that cures these types and is worth it, if there is one. */
  Optional<Prediction> best(List<TypeInfo> types) {
    return types.stream().anyMatch(this::mustStayShared)
        ? mostValues(types, 1, values -> changes(types, values))
        : context.predict(changes(types, 1)).filter(context::isWorthIt);
  }

  Advice advice(List<TypeInfo> types, Prediction fixed) {
    List<TypeInfo> plain = types.stream().filter(type -> !mustStayShared(type)).toList();
    Set<String> sentences = new LinkedHashSet<>();
    if (!plain.isEmpty()) {
      sentences.add(
          plain.stream().noneMatch(this::isIndexed)
              ? "Make %s %s."
                  .formatted(
                      context.list(plain),
                      Phrases.agreeing(plain, "a plain component", "plain components"))
              : "Keep the values of %s in a table, and give each entity an index as a plain component."
                  .formatted(context.list(plain)));
    }
    for (Change change : fixed.changes()) {
      if (change instanceof Change.Values(TypeInfo type, int values)) {
        sentences.add(fewerValuesAdvice(type, values));
        sentences.add(whyItStaysShared(type));
      }
    }
    Remedy remedy = mustStayShared(types.getFirst()) ? Remedy.FEWER_VALUES : Remedy.UNSHARE;
    return context.advise(remedy, String.join(" ", sentences), fixed);
  }

  /** For types that are advised to be unshared: what they could do and stay shared. */
  List<Advice> otherWays(List<TypeInfo> types) {
    if (types.stream().anyMatch(this::mustStayShared)) {
      return List.of();
    }
    List<Advice> ways = new ArrayList<>();
    mostValues(types, 2, values -> types.stream().map(type -> fewerValues(type, values)).toList())
        .ifPresent(
            fixed ->
                ways.add(
                    context.advise(
                        Remedy.FEWER_VALUES,
                        "If the detail can go, round %s to %s."
                            .formatted(
                                context.list(types),
                                Units.count(valuesLeftBy(fixed).orElseThrow(), "value")),
                        fixed)));
    context
        .predict(types.stream().map(Change.ToChunk::new).toList())
        .filter(_ -> types.stream().noneMatch(TypeInfo::isCleanup))
        .filter(context::isWorthIt)
        .ifPresent(
            fixed ->
                ways.add(
                    context.advise(
                        Remedy.CHUNK_COMPONENT,
                        "If one value for each chunk will do, make %s %s."
                            .formatted(
                                context.list(types),
                                Phrases.agreeing(types, "a chunk component", "chunk components")),
                        fixed)));
    return ways;
  }

  /** How many values a fix leaves to the first type that stays shared, if one does. */
  static OptionalInt valuesLeftBy(Prediction fixed) {
    return fixed.changes().stream()
        .filter(Change.Values.class::isInstance)
        .mapToInt(change -> ((Change.Values) change).buckets())
        .findFirst();
  }

  /** How many distinct values each shared type has in these archetypes. */
  static Map<TypeInfo, Integer> valuesIn(List<ArchetypeInfo> archetypes) {
    Set<Integer> seen = new HashSet<>();
    Map<TypeInfo, Integer> values = new HashMap<>();
    for (ArchetypeInfo archetype : archetypes) {
      for (int segment = 0; segment < archetype.segments().orElse(0); segment++) {
        List<Integer> ids = archetype.sharedValuesOf(segment);
        for (int i = 0; i < ids.size(); i++) {
          if (seen.add(ids.get(i))) {
            values.merge(archetype.sharedTypes().get(i), 1, Integer::sum);
          }
        }
      }
    }
    return values;
  }

  /**
   * Whether entities get an index in place of the value. An object cannot lie in a chunk. A large
   * value can, but its copies may cost in some archetypes most of what they save in the others.
   */
  private boolean isIndexed(TypeInfo type) {
    return type.size().isEmpty()
        || (type.size().getAsInt() >= MIN_INDEXED_BYTES
            && indexed.computeIfAbsent(type, this::costsElsewhere));
  }

  private boolean costsElsewhere(TypeInfo type) {
    List<Long> savings =
        new SharedChunks(context).savedInEachArchetype(List.of(new Change.Unshare(type)));
    long gained = savings.stream().mapToLong(saved -> Math.max(0, saved)).sum();
    long lost = savings.stream().mapToLong(saved -> Math.max(0, -saved)).sum();
    return gained >= RuleContext.MIN_SAVING && 2 * lost > gained;
  }

  private boolean mustStayShared(TypeInfo type) {
    return type.isBuiltIn() || !context.blame.forFilteringBy(type).isEmpty();
  }

  private static Change fewerValues(TypeInfo type, int values) {
    return new Change.Values(type, UnityRemedies.needsOneValue(type) ? 1 : values);
  }

  /**
   * The fix with the most values that is worth it, and leaves nothing that is worth another. Each
   * value should fill a chunk in each archetype, so the search starts there.
   */
  private Optional<Prediction> mostValues(
      List<TypeInfo> types, int least, IntFunction<List<Change>> changes) {
    Set<ArchetypeInfo> holders = new HashSet<>();
    types.forEach(type -> holders.addAll(context.whatIf.holdersOf(type.name())));
    Totals totals = Totals.of(holders);
    long bytes = WorldLedger.totalBytes(totals) - context.bytesOf(totals.holeChunks().orElse(0));
    long packed =
        totals.chunks() - totals.holeChunks().orElse(0) - totals.sharedSplitChunks().orElse(0);
    long present =
        context.census.sharedValues().stream()
            .filter(it -> it.type().equals(types.getFirst()))
            .count();
    SharedChunks chunks = new SharedChunks(context);
    long most = chunks.savedBy(changes.apply(1));
    int values =
        roundNumbersDownFrom(Math.min(present - 1, Math.max(FEW_VALUES, packed / holders.size())))
            .stream()
            .filter(
                number -> {
                  long saved = chunks.savedBy(changes.apply(number));
                  return context.isWorthIt(saved, bytes)
                      && !context.isWorthIt(most - saved, bytes - saved);
                })
            .findFirst()
            .orElse(1);
    return values < least
        ? Optional.empty()
        : context.predict(changes.apply(values)).filter(context::isWorthIt);
  }

  /** Down to 2. */
  private static List<Integer> roundNumbersDownFrom(long most) {
    List<Integer> numbers = new ArrayList<>();
    for (long power = 1; power <= most; power *= 10) {
      for (int digit : ROUND) {
        if (digit * power > 1 && digit * power <= most) {
          numbers.add((int) (digit * power));
        }
      }
    }
    return numbers.reversed();
  }

  private String fewerValuesAdvice(TypeInfo type, int values) {
    return UnityRemedies.adviceOn(type, values)
        .orElse(
            "Give %s fewer values: %s would do."
                .formatted(context.names.nameOf(type), Units.count(values)));
  }

  private String whyItStaysShared(TypeInfo type) {
    String name = context.names.nameOf(type);
    return type.isBuiltIn()
        ? name + " is Unity's own type, so it stays shared."
        : "%s by %s, and that filter needs it to stay shared."
            .formatted(Phrases.doing(context.blame.forFilteringBy(type), "filter"), name);
  }
}
