package dev.chunkscope.census.build;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.OutsideMemory;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.layout.ChunkRules;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;

/**
 * A census, made by {@link CensusBuilder}. Whatever spans archetypes is worked out on first use, so
 * that the reader pays for it and not the game's thread.
 */
public final class CensusData implements Census {
  private final String name;
  private final long frame;
  private final ChunkRules rules;
  private final List<ArchetypeInfo> archetypes;
  private final OutsideMemory outside;
  private final Optional<Profile> profile;
  private final boolean baked;
  private final Optional<ValueFacts> valueFacts;
  private final GrowthHistory history;
  private final List<Census> earlier;
  private final List<String> notes;
  private final Lazy<List<SharedValue>> sharedValues;
  private final Lazy<Optional<Activity>> activity;
  private final Lazy<Totals> totals = new Lazy<>(this::addUp);
  private final Lazy<List<TypeInfo>> types = new Lazy<>(this::collectTypes);
  private final Lazy<Map<String, ArchetypeInfo>> archetypesById = new Lazy<>(this::indexArchetypes);
  private final Lazy<Map<Integer, ValueUse>> valueUses = new Lazy<>(this::countValueUses);

  private static final class ValueUse {
    final SharedValue value;
    long chunks;
    long entities;

    ValueUse(SharedValue value) {
      this.value = value;
    }
  }

  CensusData(CensusBuilder from) {
    name = from.name;
    frame = from.frame;
    rules = from.rules;
    archetypes = List.copyOf(from.archetypes);
    outside = from.outside;
    profile = from.profile;
    baked = from.baked;
    valueFacts = from.values;
    history = from.history;
    earlier = from.earlier;
    notes = List.copyOf(from.notes);
    List<SharedValue> values = List.copyOf(from.sharedValues);
    sharedValues =
        new Lazy<>(() -> values.stream().sorted(Comparator.comparingInt(SharedValue::id)).toList());
    List<Activity> runs = from.activity;
    activity =
        new Lazy<>(() -> runs.isEmpty() ? Optional.empty() : Optional.of(ActivityData.sum(runs)));
  }

  /** The class behind the interface, which has what only the diagnosis reads. */
  public static CensusData from(Census census) {
    return (CensusData) census;
  }

  /** What the entities' values tell, if the source has values and the world stood still. */
  public Optional<ValueFacts> values() {
    return valueFacts;
  }

  /** The frames before this one, if it is from a recording. */
  public GrowthHistory history() {
    return history;
  }

  /** Some censuses that led up to it in a recording, oldest first. */
  public List<Census> earlier() {
    return earlier;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public long frame() {
    return frame;
  }

  @Override
  public ChunkRules rules() {
    return rules;
  }

  @Override
  public List<ArchetypeInfo> archetypes() {
    return archetypes;
  }

  @Override
  public Optional<ArchetypeInfo> archetype(String id) {
    return Optional.ofNullable(archetypesById.get().get(id));
  }

  @Override
  public List<TypeInfo> types() {
    return types.get();
  }

  @Override
  public Totals totals() {
    return totals.get();
  }

  @Override
  public List<SharedValue> sharedValues() {
    return sharedValues.get();
  }

  @Override
  public SharedValue sharedValue(int id) {
    return useOf(valueUses.get(), id).value;
  }

  @Override
  public long chunksWith(SharedValue value) {
    return useOf(valueUses.get(), value.id()).chunks;
  }

  @Override
  public long entitiesWith(SharedValue value) {
    return useOf(valueUses.get(), value.id()).entities;
  }

  @Override
  public OutsideMemory outside() {
    return outside;
  }

  @Override
  public Optional<Activity> activity() {
    return activity.get();
  }

  @Override
  public boolean baked() {
    return baked;
  }

  @Override
  public List<String> notes() {
    return notes;
  }

  Optional<Profile> profile() {
    return profile;
  }

  private Totals addUp() {
    return Totals.of(archetypes.stream().filter(archetype -> archetype.chunks() > 0).toList());
  }

  private List<TypeInfo> collectTypes() {
    Set<TypeInfo> distinct = new LinkedHashSet<>();
    archetypes.forEach(archetype -> distinct.addAll(archetype.types()));
    return distinct.stream().sorted(Comparator.comparing(TypeInfo::name)).toList();
  }

  private Map<String, ArchetypeInfo> indexArchetypes() {
    Map<String, ArchetypeInfo> byId = HashMap.newHashMap(archetypes.size());
    archetypes.forEach(archetype -> byId.put(archetype.id(), archetype));
    return byId;
  }

  private Map<Integer, ValueUse> countValueUses() {
    Map<Integer, ValueUse> uses = new HashMap<>();
    sharedValues().forEach(value -> uses.put(value.id(), new ValueUse(value)));
    for (ArchetypeInfo archetype : archetypes) {
      for (int chunk = 0; archetype.segments().isPresent() && chunk < archetype.chunks(); chunk++) {
        for (int id : archetype.sharedValuesOf(archetype.segmentOf(chunk))) {
          ValueUse use = useOf(uses, id);
          use.chunks++;
          use.entities += archetype.entitiesIn(chunk);
        }
      }
    }
    return uses;
  }

  private ValueUse useOf(Map<Integer, ValueUse> uses, int id) {
    ValueUse use = uses.get(id);
    if (use == null) {
      throw new NoSuchElementException(name + " has no shared value with id " + id + ".");
    }
    return use;
  }
}
