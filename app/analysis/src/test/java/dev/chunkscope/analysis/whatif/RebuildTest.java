package dev.chunkscope.analysis.whatif;

import static dev.chunkscope.component.ComponentKind.BUFFER;
import static dev.chunkscope.component.ComponentKind.CHUNK;
import static dev.chunkscope.component.ComponentKind.DATA;
import static dev.chunkscope.component.ComponentKind.MANAGED;
import static dev.chunkscope.component.ComponentKind.SHARED;
import static dev.chunkscope.component.ComponentKind.TAG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.plan.Plan;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.ModelWorld.Declared;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.component.Shared;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Predictions against worlds that the engine really builds with the change. */
class RebuildTest {
  private static final int WORLDS = Integer.getInteger("chunkscope.worlds", 150);

  record Hull(double a, double b, double c) {}

  record Turret(float angle) {}

  @Shared
  record Team(int id) {}

  @BufferElement(inlineCapacity = 2)
  record Shell(int weight) {}

  private static Map<String, Totals> figures(Census census) {
    Map<String, Totals> figures = new TreeMap<>();
    for (ArchetypeInfo archetype : census.archetypes()) {
      if (archetype.chunks() > 0) {
        List<String> names = archetype.types().stream().map(TypeInfo::name).sorted().toList();
        figures.put(archetype.id() + names, archetype.totals());
      }
    }
    return figures;
  }

  private static Census censusOf(World world) {
    try (world) {
      return world.census();
    }
  }

  @Test
  void changesAloneAndCombinedComeOutAsRebuilt() {
    Set<ChangeKind> tried = EnumSet.noneOf(ChangeKind.class);
    for (int seed = 0; seed < WORLDS; seed++) {
      Random random = new Random(seed);
      ModelWorld model = new ModelWorld(random);
      boolean holed = random.nextInt(3) == 0;
      Census before = censusOf(model.build(() -> holed ? random.nextInt(3) : 0));
      List<Change> changes = new ArrayList<>(holed ? List.of(Change.Compact.ALL) : List.of());
      int oneIn = random.nextInt(2, 8);
      for (ChangeKind kind : ChangeKind.values()) {
        if (random.nextInt(oneIn) == 0 && !(holed && kind == ChangeKind.SPAWN)) {
          changes.addAll(apply(kind, model, before, random));
        }
      }
      changes.forEach(change -> tried.add(change.kind()));
      Collections.shuffle(changes, random);

      Prediction predicted =
          new WhatIf(before)
              .predict(new ChangeParser(before).parse(new ChangeText(before).arguments(changes)))
              .orElseThrow();
      Census rebuilt = censusOf(model.build(() -> 0));

      String what = "seed " + seed + ": " + new ChangeText(before).commandLine(changes);
      assertThat(figures(predicted.after())).as(what).isEqualTo(figures(rebuilt));
      assertThat(predicted.after().sharedValues()).as(what).hasSameSizeAs(rebuilt.sharedValues());
      assertThat(predicted.savesBytes())
          .as(what)
          .isEqualTo(bytes(before.totals()) - bytes(rebuilt.totals()));
    }
    assertThat(tried).containsExactly(ChangeKind.values());
  }

  private static long bytes(Totals totals) {
    return totals.allocatedBytes() + totals.heapBufferBytes();
  }

  /** Makes a random change of one kind to the model, and returns it as the user would ask it. */
  private static List<Change> apply(
      ChangeKind kind, ModelWorld model, Census before, Random random) {
    Map<String, TypeInfo> types = new TreeMap<>();
    before.archetypes().stream()
        .filter(archetype -> !archetype.isMeta())
        .forEach(archetype -> archetype.types().forEach(type -> types.put(type.name(), type)));
    List<String> names =
        types.keySet().stream()
            .filter(name -> !name.matches("Prefab|Disabled") && model.is(name, kindsFor(kind)))
            .collect(Collectors.toCollection(ArrayList::new));
    if (names.isEmpty()) {
      return List.of();
    }
    Collections.shuffle(names, random);
    String name = names.getFirst();
    List<String> some = names.subList(0, random.nextInt(names.size()) + 1);
    TypeInfo type = types.get(name);
    List<TypeInfo> someTypes = some.stream().map(types::get).toList();
    Declared was = model.types.get(name);
    int number = random.nextInt(1, 30);
    List<Integer> valuesById =
        before.sharedValues().stream()
            .filter(value -> value.type().name().equals(name))
            .map(value -> Integer.valueOf(value.text()))
            .toList();
    switch (kind) {
      case CREATE -> {
        Map<String, Integer> entity = new TreeMap<>(Map.of(name, 0, "Fresh", 0));
        model.types.put("Fresh", new Declared(DATA, 77, 0, 0));
        IntStream.range(0, 9 * number).forEach(_ -> model.entities.add(new TreeMap<>(entity)));
        return List.of(
            new Change.Create(List.of(type, TypeData.of("Fresh", DATA, 77)), 9L * number));
      }
      case SPAWN -> {
        return spawn(model, before, 9 * number);
      }
      case SIZE -> {
        model.types.put(name, new Declared(was.kind(), number, was.inline(), was.cap()));
        return List.of(new Change.Size(type, number));
      }
      case INLINE -> {
        model.setInline(name, number - 1);
        return List.of(new Change.Inline(type, number - 1));
      }
      case TRIM -> {
        model.trimmed.add(name);
        return List.of(new Change.Trim(type));
      }
      case TO_BLOB -> {
        model.types.put(name, new Declared(DATA, 8, 0, was.cap()));
        return List.of(new Change.ToBlob(type));
      }
      case ONE_VALUE -> {
        model.toOneValue(some);
        return List.of(new Change.OneValue(someTypes));
      }
      case VALUES -> {
        model.mergeValues(name, valuesById, number % 4 + 1);
        return List.of(new Change.Values(type, number % 4 + 1));
      }
      case UNSHARE -> {
        model.types.put(name, was.as(DATA));
        return List.of(new Change.Unshare(type));
      }
      case TO_CHUNK -> {
        model.types.put(name, was.as(CHUNK));
        return List.of(new Change.ToChunk(type));
      }
      case REMOVE -> {
        model.entities.forEach(entity -> entity.remove(name));
        return List.of(new Change.Remove(type));
      }
      case SPLIT -> {
        model.split(some);
        return List.of(new Change.Split(someTypes));
      }
      case ENABLEABLE -> {
        model.makeEnableable(Set.copyOf(some));
        return someTypes.stream().<Change>map(Change.Enableable::new).toList();
      }
      case COMPACT -> {}
    }
    return List.of(Change.Compact.ALL);
  }

  private static ComponentKind[] kindsFor(ChangeKind kind) {
    return switch (kind) {
      case SIZE -> new ComponentKind[] {DATA, SHARED, BUFFER, CHUNK};
      case INLINE, TRIM -> new ComponentKind[] {BUFFER};
      case TO_BLOB -> new ComponentKind[] {DATA, BUFFER};
      case ONE_VALUE -> new ComponentKind[] {TAG};
      case VALUES, UNSHARE -> new ComponentKind[] {SHARED};
      case TO_CHUNK -> new ComponentKind[] {SHARED, DATA};
      case CREATE, ENABLEABLE -> new ComponentKind[] {DATA, TAG, BUFFER, MANAGED};
      default -> ComponentKind.values();
    };
  }

  /** Without holes, the model's first entity is the first of the world's first archetype. */
  private static List<Change> spawn(ModelWorld model, Census before, int count) {
    Map<String, Integer> first = model.entities.getFirst();
    ArchetypeInfo archetype =
        before.archetypes().stream()
            .filter(
                it ->
                    it.types().stream()
                        .map(TypeInfo::name)
                        .sorted()
                        .toList()
                        .equals(List.copyOf(first.keySet())))
            .findFirst()
            .orElseThrow();
    model.spawn(first, count);
    return List.of(new Change.Spawn(archetype.id(), count));
  }

  @Test
  void aPlanSavesWhatItSaysWhenItsChangesAreReallyMade() {
    long saved = 0;
    for (int seed = 0; seed < WORLDS / 3; seed++) {
      ModelWorld model = new ModelWorld(new Random(seed));
      Census before = censusOf(model.build(() -> 0));
      Plan plan = Plan.of(Diagnosis.of(before));

      Set<String> enableable = new HashSet<>();
      for (Change change :
          plan.changes().stream().sorted(Comparator.comparing(Change::kind)).toList()) {
        List<String> names = change.types().stream().map(TypeInfo::name).toList();
        switch (change) {
          case Change.Inline inline -> model.setInline(names.getFirst(), inline.capacity());
          case Change.Trim _ -> model.trimmed.addAll(names);
          case Change.Unshare _ -> model.types.compute(names.getFirst(), (_, was) -> was.as(DATA));
          case Change.Split _ -> model.split(names);
          case Change.OneValue _ -> model.toOneValue(names);
          case Change.Enableable _ -> enableable.addAll(names);
          default -> throw new AssertionError("A plan for this world cannot have " + change);
        }
      }
      model.makeEnableable(enableable);

      assertThat(plan.savesBytes())
          .as("seed " + seed)
          .isEqualTo(bytes(before.totals()) - bytes(censusOf(model.build(() -> 0)).totals()));
      saved += plan.savesBytes();
    }
    assertThat(saved).isPositive();
  }

  @Test
  void compactingComesOutAsTheEngineCompacts() {
    long freed = 0;
    for (int seed = 0; seed < WORLDS / 5; seed++) {
      Random random = new Random(seed);
      try (World world = new ModelWorld(random).build(() -> random.nextInt(4))) {
        Prediction predicted =
            new WhatIf(world.census()).predict(List.of(Change.Compact.ALL)).orElseThrow();
        freed += world.compact();

        assertThat(figures(predicted.after()))
            .as("seed " + seed)
            .isEqualTo(figures(world.census()));
      }
    }
    assertThat(freed).isPositive();
  }

  @Test
  void spawningAPrefabComesOutAsInstantiatingItWithItsChildren() {
    try (World world = new World("Tanks")) {
      Entity tank = world.create(new Hull(1, 2, 3), new Team(1), Prefab.class, LinkedEntity.class);
      for (int i = 0; i < 2; i++) {
        Entity turret = world.create(new Turret(0), new Team(i), Prefab.class, Shell.class);
        IntStream.range(0, 1 + 4 * i)
            .forEach(n -> world.buffer(turret, Shell.class).add(new Shell(n)));
        world.buffer(tank, LinkedEntity.class).add(new LinkedEntity(turret));
      }
      world.instantiate(tank, 70);
      Census before = world.census();

      Prediction predicted =
          new WhatIf(before)
              .predict(List.of(new Change.Spawn(before.archetypes().getFirst().id(), 1000)))
              .orElseThrow();
      world.instantiate(tank, 1000);

      assertThat(figures(predicted.after())).isEqualTo(figures(world.census()));
      assertThat(predicted.notes()).containsExactly("Each copy brings 2 linked entities with it.");
    }
  }

  @Test
  void eachStepOfASweepComesOutAsRebuilt() {
    int compared = 0;
    for (int seed = 0; seed < WORLDS / 5; seed++) {
      Random random = new Random(seed);
      ModelWorld model = new ModelWorld(random);
      Census before = censusOf(model.build(() -> 0));
      for (BufferUsage usage : BufferUsage.of(before).stream().limit(1).toList()) {
        List<InlineSweep.Step> steps = InlineSweep.of(before.rules(), usage).orElseThrow().steps();
        InlineSweep.Step step = steps.get(random.nextInt(steps.size()));
        model.setInline(usage.type().name(), step.inlineCapacity());

        BufferUsage rebuilt = BufferUsage.of(censusOf(model.build(() -> 0))).getFirst();
        Totals totals = Totals.of(rebuilt.archetypes());
        assertThat(step)
            .isEqualTo(
                new InlineSweep.Step(
                    rebuilt.inlineCapacity(),
                    totals.chunks(),
                    totals.allocatedBytes(),
                    rebuilt.heapBytes(),
                    rebuilt.spilled()));
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(10);
  }
}
