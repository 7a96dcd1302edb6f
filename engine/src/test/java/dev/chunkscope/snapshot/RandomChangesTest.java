package dev.chunkscope.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.Invariants;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Destroyed;
import dev.chunkscope.component.Entity;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Saves a random world, changes its types at random, and loads it. The model is a map of fields by
 * name, in which a new field is zero.
 */
class RandomChangesTest {
  private static final int SEEDS = Integer.getInteger("chunkscope.changes", 24);
  private static final int TYPES = 5;

  /** A component in the model: its values by field, of which only a buffer has other than one. */
  private record Held(boolean enabled, List<Map<String, Object>> values) {}

  private record Change(RandomType before, RandomType after) {}

  private static final List<List<Change>> CHANGES = new ArrayList<>();

  @TempDir static Path folder;
  private static GameBuild old;
  private static GameBuild now;

  static IntStream seeds() {
    return IntStream.range(0, SEEDS);
  }

  /** Only a game that lists its types can give the renames and migrations that a loss needs. */
  private static boolean listsTypes(int seed) {
    return seed % 2 == 0;
  }

  @BeforeAll
  static void compileBothBuilds() throws IOException {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      List<Change> changes = new ArrayList<>();
      for (int i = 0; i < TYPES; i++) {
        RandomType type = new RandomType("S" + seed + "T" + i, random);
        changes.add(new Change(type, type.changed(random, listsTypes(seed))));
      }
      CHANGES.add(changes);
    }
    old = build(Change::before);
    now = build(Change::after);
  }

  private static GameBuild build(Function<Change, RandomType> side) throws IOException {
    return GameBuild.of(
        folder,
        "record Anchor() {}"
            + CHANGES.stream()
                .flatMap(List::stream)
                .map(side.andThen(RandomType::declaration))
                .collect(Collectors.joining()));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aLoadedWorldHoldsWhatTheModelDoes(int seed) throws IOException {
    List<Change> changes = CHANGES.get(seed);
    Path file = folder.resolve(seed + ".world");
    Map<Entity, Map<String, Held>> expected = new HashMap<>();
    int waiting;
    try (World world = new World("Seed " + seed)) {
      fill(world, changes.stream().map(Change::before).toList(), new Random(seed));
      for (Entity entity : world.query().build().entities()) {
        expected.put(
            entity, carriedOver(read(world, entity, old, changes, Change::before), changes));
      }
      waiting = world.query(Destroyed.class).count();
      Snapshots.save(world, file);
    }
    SnapshotOptions options =
        listsTypes(seed) ? optionsFor(changes, file) : SnapshotOptions.defaults();
    for (int round = 0; round < 2; round++) {
      try (World loaded = Snapshots.load(file, options)) {
        // The changed classes are first used while a query iterates.
        loaded.query(now.type("Anchor"));
        Map<Entity, Map<String, Held>> found = new HashMap<>();
        loaded
            .query()
            .build()
            .forEachChunk(
                chunk ->
                    IntStream.range(0, chunk.count())
                        .mapToObj(chunk::entity)
                        .forEach(
                            it -> found.put(it, read(loaded, it, now, changes, Change::after))));
        assertThat(found).isEqualTo(expected);
        assertThat(loaded.query(Destroyed.class).count()).isEqualTo(waiting);
        Invariants.check(loaded);
        assertRepacked(loaded, changes);
        Snapshots.save(loaded, file);
      }
    }
  }

  private static void assertRepacked(World loaded, List<Change> changes) {
    List<String> changed =
        changes.stream()
            .filter(
                it ->
                    !ComponentType.of(old.type(it.before.name))
                        .equals(ComponentType.of(now.type(it.after.name))))
            .map(it -> it.after.name)
            .toList();
    assertThat(loaded.census().archetypes())
        .filteredOn(it -> it.types().stream().anyMatch(type -> changed.contains(type.name())))
        .filteredOn(
            it ->
                it.types().stream()
                    .noneMatch(type -> type.is(ComponentKind.CHUNK) || type.isChunkHeader()))
        .allMatch(it -> it.totals().holeChunks().orElseThrow() == 0);
  }

  private static SnapshotOptions optionsFor(List<Change> changes, Path file) {
    SnapshotOptions options = SnapshotOptions.defaults();
    for (Change change : changes) {
      RandomType after = change.after;
      Class<?> type = now.type(after.name);
      options = options.withRename(change.before.name, type);
      if (after.lostField) {
        SnapshotOptions without = options;
        assertThatThrownBy(() -> Snapshots.load(file, without))
            .isInstanceOf(SnapshotException.class)
            .hasMessageContainingAll(change.before.name + " has changed", "is gone");
        options =
            GameBuild.migrating(
                options,
                type,
                saved ->
                    make(
                        now,
                        after,
                        field ->
                            change.before.fields.containsKey(field)
                                ? plain(saved.get(field))
                                : zero(after, field)));
      }
    }
    return options;
  }

  private static void fill(World world, List<RandomType> types, Random random) {
    List<Entity> all = new ArrayList<>();
    for (int n = 0; n < 300; n++) {
      Entity entity = world.create();
      all.add(entity);
      for (RandomType type : types) {
        if (random.nextInt(4) > 0) {
          give(world, entity, type, field -> randomValue(type, field, all, random), random);
        }
      }
    }
    all.stream().filter(_ -> random.nextInt(3) == 0).forEach(world::destroy);
  }

  private static void give(
      World world, Entity entity, RandomType type, Function<String, Object> values, Random random) {
    Class<? extends Record> declared = old.recordType(type.name);
    if (type.kind == ComponentKind.BUFFER) {
      world.addBuffer(entity, declared);
      for (int left = random.nextInt(8); left > 0; left--) {
        GameBuild.add(world, entity, declared, make(old, type, values));
      }
    } else {
      world.add(entity, make(old, type, values));
    }
    if (type.enableable) {
      world.setEnabled(entity, declared, random.nextBoolean());
    }
  }

  private static Object randomValue(
      RandomType type, String field, List<Entity> all, Random random) {
    int spread = type.kind == ComponentKind.SHARED ? 2 : 100;
    return switch (type.fields.get(field)) {
      case "boolean" -> random.nextBoolean();
      case "Entity" -> all.get(random.nextInt(Math.min(spread, all.size())));
      case "enum" -> RandomType.pick(type.constants, random);
      case "char" -> 65_000.0 + random.nextInt(spread);
      case "float", "double" -> random.nextInt(spread) / 4.0 - 1;
      default -> random.nextInt(spread) - 50.0;
    };
  }

  private static Object zero(RandomType type, String field) {
    return switch (type.fields.get(field)) {
      case "boolean" -> false;
      case "Entity" -> Entity.NONE;
      case "enum" -> type.constants.getFirst();
      default -> 0.0;
    };
  }

  /** A field as the model keeps it: any number as a double, and a constant by its name. */
  private static Object plain(Object value) {
    return switch (value) {
      case Number number -> number.doubleValue();
      case Character letter -> (double) letter;
      case Enum<?> constant -> constant.name();
      default -> value;
    };
  }

  private static Record make(GameBuild game, RandomType type, Function<String, Object> values) {
    List<Object> arguments = new ArrayList<>();
    type.fields.forEach(
        (field, declared) -> {
          Object value = values.apply(field);
          Number number = value instanceof Number it ? it : 0;
          arguments.add(
              switch (declared) {
                case "byte" -> number.byteValue();
                case "char" -> (char) number.intValue();
                case "short" -> number.shortValue();
                case "int" -> number.intValue();
                case "long" -> number.longValue();
                case "float" -> number.floatValue();
                case "enum" -> game.constant(type.enumName(), (String) value);
                default -> value;
              });
        });
    return game.make(type.name, arguments.toArray());
  }

  /** An entity's components, under the names that their types had at first. */
  private static Map<String, Held> read(
      World world,
      Entity entity,
      GameBuild game,
      List<Change> changes,
      Function<Change, RandomType> side) {
    Map<String, Held> components = new TreeMap<>();
    for (Change change : changes) {
      RandomType type = side.apply(change);
      Class<? extends Record> declared = game.recordType(type.name);
      if (world.has(entity, declared)) {
        List<? extends Record> values =
            type.kind == ComponentKind.BUFFER
                ? world.buffer(entity, declared).toList()
                : List.of(world.get(entity, declared));
        components.put(
            change.before.name,
            new Held(
                world.isEnabled(entity, declared),
                values.stream().map(RandomChangesTest::fieldsOf).toList()));
      }
    }
    return components;
  }

  private static Map<String, Object> fieldsOf(Record value) {
    Map<String, Object> fields = new TreeMap<>();
    for (var field : value.getClass().getRecordComponents()) {
      Method accessor = field.getAccessor();
      accessor.setAccessible(true);
      try {
        fields.put(field.getName(), plain(accessor.invoke(value)));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(field.toString(), e);
      }
    }
    return fields;
  }

  private static Map<String, Held> carriedOver(Map<String, Held> components, List<Change> changes) {
    for (Change change : changes) {
      components.computeIfPresent(
          change.before.name,
          (_, held) ->
              new Held(
                  held.enabled,
                  held.values.stream().map(it -> carriedOver(it, change.after)).toList()));
    }
    return components;
  }

  private static Map<String, Object> carriedOver(Map<String, Object> saved, RandomType after) {
    Map<String, Object> fields = new TreeMap<>();
    after.fields.keySet().forEach(it -> fields.put(it, saved.getOrDefault(it, zero(after, it))));
    return fields;
  }
}
