package dev.chunkscope.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Components.Body;
import dev.chunkscope.Components.Bounds;
import dev.chunkscope.Components.Bulky;
import dev.chunkscope.Components.Burning;
import dev.chunkscope.Components.Enemy;
import dev.chunkscope.Components.Friend;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Label;
import dev.chunkscope.Components.Material;
import dev.chunkscope.Components.Mind;
import dev.chunkscope.Components.Mood;
import dev.chunkscope.Components.Sound;
import dev.chunkscope.Components.Stunned;
import dev.chunkscope.Components.Target;
import dev.chunkscope.Components.Team;
import dev.chunkscope.Components.Tint;
import dev.chunkscope.Invariants;
import dev.chunkscope.component.Destroyed;
import dev.chunkscope.component.Disabled;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.OmitLinks;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.layout.BufferPolicy;
import dev.chunkscope.snapshot.SnapshotOptions;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.snapshot.ValueCodec;
import dev.chunkscope.world.CommandBuffer;
import dev.chunkscope.world.DynamicBuffer;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.World;
import dev.chunkscope.world.WorldOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs random operations on three worlds. The naive one says what the values must be. The direct
 * one takes plain calls. The deferred one takes the same through a command buffer wherever it can,
 * and is saved and loaded now and then; it must match the direct one down to ids and chunk order.
 */
class RandomOperationsTest {
  private static final int STEPS = 300;
  private static final List<Class<?>> ENABLEABLE =
      List.of(Burning.class, Stunned.class, Friend.class, Label.class, Sound.class);
  private static final List<Class<?>> TYPES =
      List.of(
          Health.class,
          Burning.class,
          Team.class,
          Enemy.class,
          Stunned.class,
          Friend.class,
          Sound.class,
          Target.class,
          Bounds.class,
          Mind.class,
          Tint.class,
          Material.class,
          Label.class,
          Bulky.class,
          LinkedEntity.class,
          Body.class,
          OmitLinks.class,
          Prefab.class,
          Disabled.class);
  private static final List<Class<?>> COMPARED =
      Stream.concat(TYPES.stream(), Stream.of(Destroyed.class)).toList();
  private static final SnapshotOptions CODECS =
      SnapshotOptions.defaults()
          .withCodec(Material.class, textCodec(Material::name, Material::new))
          .withCodec(Label.class, textCodec(Label::text, Label::new));

  @TempDir Path folder;
  private Random random;
  private NaiveWorld naive;
  private World direct;
  private World deferred;
  private CommandBuffer commands;
  private final Map<Entity, Entity> placeholders = new HashMap<>();
  private final List<Entity> everCreated = new ArrayList<>();

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("chunkscope.seeds", 8));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theEngineAgreesWithANaiveWorld(int seed) throws IOException {
    random = new Random(seed);
    BufferPolicy policy = BufferPolicy.values()[seed % 2];
    naive = new NaiveWorld(policy);
    direct = new World("Random", WorldOptions.defaults().withBufferPolicy(policy));
    deferred = new World("Random", WorldOptions.defaults().withBufferPolicy(policy));
    commands = new CommandBuffer(deferred);
    for (int step = 0; step < STEPS; step++) {
      operate();
      Invariants.check(direct);
      if (step % 5 == 0) {
        Comparison.check(direct, naive, COMPARED);
      }
      if (step % 15 == 14) {
        playBack();
        Comparison.check(deferred, naive, COMPARED);
      }
    }
    assertThat(everCreated.stream().filter(direct::isAlive))
        .containsExactlyInAnyOrderElementsOf(naive.entities.keySet());
  }

  @AfterEach
  void close() {
    direct.close();
    deferred.close();
  }

  private void operate() throws IOException {
    if (naive.entities.size() < 3) {
      create();
      return;
    }
    Entity entity = anyEntity();
    switch (random.nextInt(16)) {
      case 0, 1 -> create();
      case 2 -> createMany();
      case 3 -> destroy(entity);
      case 4, 5 -> add(entity);
      case 6 -> remove(entity);
      case 7 -> setOrSwitch(entity);
      case 8, 9 -> append(entity);
      case 10 -> resize(entity);
      case 11 -> instantiate(entity);
      case 12, 13, 14 -> byQuery();
      default -> compactOrReload();
    }
  }

  private void create() {
    Object[] components = components(4);
    Entity entity = direct.create(components);
    placeholders.put(entity, commands.create(recorded(components)));
    naive.create(entity, components);
    everCreated.add(entity);
  }

  private void createMany() {
    Object[] components = components(3);
    int count = random.nextInt(naive.entities.size() > 400 ? 5 : 200);
    List<Entity> made = direct.createMany(count, components);
    // One by one in the other world, which must come to the same.
    made.forEach(entity -> placeholders.put(entity, commands.create(recorded(components))));
    made.forEach(entity -> naive.create(entity, components));
    everCreated.addAll(made);
    if (count == 0) {
      playBack(() -> deferred.createMany(0, components));
    }
  }

  private void destroy(Entity entity) {
    direct.destroy(entity);
    commands.destroy(recorded(entity));
    commands.destroy(recorded(entity));
    naive.destroy(List.of(entity));
  }

  private void add(Entity entity) {
    Object[] components = components(2);
    direct.add(entity, components);
    commands.add(recorded(entity), recorded(components));
    naive.add(entity, components);
  }

  private void remove(Entity entity) {
    Class<?> type = pick(TYPES);
    assertThat(direct.remove(entity, type)).isEqualTo(has(entity, type));
    commands.remove(recorded(entity), type);
    naive.remove(entity, type);
  }

  private void setOrSwitch(Entity entity) {
    Object switchedOn = component(pick(ENABLEABLE));
    direct.addEnabled(entity, switchedOn);
    commands.addEnabled(recorded(entity), switchedOn);
    naive.add(entity, switchedOn);
    naive.setEnabled(
        entity, switchedOn instanceof Class<?> bare ? bare : switchedOn.getClass(), true);
    for (Class<?> type : TYPES) {
      Object value = component(type);
      if (has(entity, type) && !(value instanceof Class) && random.nextBoolean()) {
        direct.set(entity, value);
        commands.set(recorded(entity), NaiveWorld.remapped(value, placeholders));
        naive.add(entity, value);
      }
      if (has(entity, type) && ENABLEABLE.contains(type)) {
        boolean enabled = random.nextInt(3) == 0;
        direct.setEnabled(entity, type, enabled);
        commands.setEnabled(recorded(entity), type, enabled);
        naive.setEnabled(entity, type, enabled);
      }
    }
  }

  private void append(Entity entity) {
    boolean link = random.nextInt(3) == 0;
    Class<?> type = link ? LinkedEntity.class : Friend.class;
    direct.add(entity, type);
    commands.add(recorded(entity), type);
    naive.add(entity, type);
    for (int left = random.nextInt(link ? 4 : 11); left > 0; left--) {
      Record element = link ? new LinkedEntity(anyEntity()) : new Friend(anyEntity());
      if (element instanceof Friend friend) {
        direct.buffer(entity, Friend.class).add(friend);
      } else {
        direct.buffer(entity, LinkedEntity.class).add((LinkedEntity) element);
      }
      commands.append(recorded(entity), (Record) NaiveWorld.remapped(element, placeholders));
      naive.append(entity, element);
    }
  }

  private void resize(Entity entity) {
    append(entity);
    NaiveWorld.NaiveBuffer buffer = naive.entities.get(entity).buffer(Friend.class);
    if (buffer == null || buffer.elements.isEmpty()) {
      return;
    }
    int index = random.nextInt(buffer.elements.size());
    int capacity = random.nextInt(20);
    boolean trims = random.nextBoolean();
    onBoth(
        world -> {
          DynamicBuffer<Friend> friends = world.buffer(entity, Friend.class);
          friends.ensureCapacity(capacity);
          friends.remove(index / 2);
          friends.truncate(index);
          if (trims) {
            friends.trimExcess();
          }
        });
    naive.ensure(buffer, capacity);
    buffer.elements.remove(index / 2);
    buffer.elements.subList(index, buffer.elements.size()).clear();
    if (trims) {
      naive.trim(buffer);
    }
  }

  private void instantiate(Entity root) {
    List<Entity> group = naive.group(root);
    // A copy need not list its members, so each is known by a Health that no other of them has.
    for (int i = 0; i < group.size(); i++) {
      direct.add(group.get(i), new Health(i));
      commands.add(recorded(group.get(i)), new Health(i));
      naive.add(group.get(i), new Health(i));
    }
    Entity copy = direct.instantiate(root);
    Map<Entity, Entity> copies = new LinkedHashMap<>();
    for (Entity made : direct.query().includePrefabs().includeDisabled().build().entities()) {
      if (!naive.entities.containsKey(made)) {
        copies.put(group.get(direct.get(made, Health.class).points()), made);
      }
    }
    assertThat(copies).hasSameSizeAs(group).containsEntry(root, copy);
    placeholders.put(copy, commands.instantiate(recorded(root)));
    naive.instantiate(copies);
    everCreated.addAll(copies.values());
  }

  private void byQuery() {
    Team team = random.nextInt(5) == 0 ? new Team(random.nextInt(3)) : null;
    List<Class<?>> all = team == null ? types(1) : List.of(Team.class);
    List<Class<?>> any = random.nextInt(3) == 0 ? types(3) : List.of();
    List<Class<?>> none = types(2).stream().filter(type -> !all.contains(type)).toList();
    Function<World, Query> query =
        world -> {
          Query built =
              world
                  .query()
                  .with(all.toArray())
                  .withAny(any.toArray())
                  .without(none.toArray())
                  .build();
          return team == null ? built : built.where(team);
        };
    List<Entity> matches = naive.matching(all, any, none, team);
    assertThat(Set.copyOf(query.apply(direct).entities())).isEqualTo(Set.copyOf(matches));
    Class<?> type = pick(TYPES);
    Class<?> switched = pick(ENABLEABLE);
    Object[] components = components(2);
    switch (random.nextInt(9)) {
      case 0 -> {
        onBoth(world -> query.apply(world).destroy());
        naive.destroy(matches);
      }
      case 1, 2 -> {
        onBoth(world -> query.apply(world).remove(type));
        matches.forEach(entity -> naive.remove(entity, type));
      }
      case 3 -> {
        boolean enabled = random.nextBoolean();
        onBoth(world -> query.apply(world).setEnabled(switched, enabled));
        matches.stream()
            .filter(entity -> has(entity, switched))
            .forEach(entity -> naive.setEnabled(entity, switched, enabled));
      }
      case 4 -> iterate();
      case 5 -> visitRows(query, matches);
      default -> {
        onBoth(world -> query.apply(world).add(components));
        matches.forEach(entity -> naive.add(entity, components));
      }
    }
  }

  private void iterate() {
    onBoth(
        world ->
            world
                .query(Burning.class)
                .forEach(
                    Burning.class,
                    (row, b) -> row.set(new Burning(b.heat() + row.entity().index()))));
    for (Entity entity : naive.matching(List.of(Burning.class), List.of(), List.of(), null)) {
      Burning before = (Burning) naive.entities.get(entity).components.get(Burning.class);
      naive.add(entity, new Burning(before.heat() + entity.index()));
    }
  }

  /** Reads and writes through rows what the query may not even name. */
  private void visitRows(Function<World, Query> query, List<Entity> matches) {
    onBoth(
        world ->
            query
                .apply(world)
                .forEach(
                    row -> {
                      row.find(Burning.class).ifPresent(b -> row.set(new Burning(b.heat() + 1)));
                      if (row.has(Label.class)) {
                        row.set(new Label(row.find(Team.class).toString()));
                        row.setEnabled(Label.class, row.has(Enemy.class));
                      }
                      if (row.hasEnabled(Friend.class)) {
                        row.buffer(Friend.class).add(new Friend(row.entity()));
                      }
                    }));
    for (Entity entity : matches) {
      NaiveWorld.NaiveEntity it = naive.entities.get(entity);
      if (it.shows(Burning.class)) {
        naive.add(entity, new Burning(((Burning) it.components.get(Burning.class)).heat() + 1));
      }
      if (has(entity, Label.class)) {
        naive.add(entity, new Label(Optional.ofNullable(it.components.get(Team.class)).toString()));
        naive.setEnabled(entity, Label.class, has(entity, Enemy.class));
      }
      if (it.shows(Friend.class)) {
        naive.append(entity, new Friend(entity));
      }
    }
  }

  private void compactOrReload() throws IOException {
    if (random.nextInt(4) == 0) {
      onBoth(World::trim);
      assertThat(direct.census().outside().pooledChunks()).isZero();
      assertThat(direct.census().archetypes()).allMatch(archetype -> archetype.chunks() > 0);
      return;
    }
    if (random.nextInt(3) == 0) {
      onBoth(World::compact);
      assertThat(direct.census().totals().holeChunks()).hasValue(0);
      return;
    }
    playBack();
    Path file = folder.resolve("random.world");
    Snapshots.save(deferred, file, CODECS);
    deferred.close();
    deferred = Snapshots.load(file, CODECS);
    commands = new CommandBuffer(deferred);
    playBack();
  }

  private void onBoth(Consumer<World> operation) {
    playBack();
    operation.accept(direct);
    playBack(() -> operation.accept(deferred));
  }

  private void playBack() {
    playBack(() -> {});
  }

  private void playBack(Runnable then) {
    commands.playBack();
    placeholders.clear();
    then.run();
    Invariants.check(deferred);
    assertThat(Invariants.placement(deferred)).isEqualTo(Invariants.placement(direct));
  }

  private Entity recorded(Entity entity) {
    return placeholders.getOrDefault(entity, entity);
  }

  private Object[] recorded(Object[] components) {
    return Stream.of(components).map(value -> NaiveWorld.remapped(value, placeholders)).toArray();
  }

  private boolean has(Entity entity, Class<?> type) {
    return naive.entities.get(entity).components.containsKey(type);
  }

  private Entity anyEntity() {
    return naive.entities.isEmpty() ? Entity.NONE : pick(List.copyOf(naive.entities.keySet()));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Favours the first types, so that entities meet in the same archetypes. */
  private List<Class<?>> types(int most) {
    return Stream.<Class<?>>generate(
            () ->
                TYPES.get(random.nextInt(1 + random.nextInt(TYPES.size() * 3 / 2)) % TYPES.size()))
        .limit(random.nextInt(most + 1))
        .distinct()
        .toList();
  }

  private Object[] components(int most) {
    return types(most).stream().map(this::component).toArray();
  }

  private Object component(Class<?> type) {
    int n = random.nextInt(3);
    boolean bare = random.nextInt(4) == 0;
    return switch (type.getSimpleName()) {
      case "Health" -> bare ? type : new Health(random.nextInt());
      case "Burning" -> bare ? type : new Burning(random.nextInt());
      case "Team" -> bare ? type : new Team(n);
      case "Enemy" -> bare ? type : new Enemy();
      case "Bounds" -> bare ? type : new Bounds(n);
      case "Stunned" -> new Stunned();
      case "Bulky" -> new Bulky();
      case "Sound" -> new Sound(random.nextInt());
      case "Body" -> new Body(n);
      case "OmitLinks" -> new OmitLinks();
      case "Prefab" -> new Prefab();
      case "Disabled" -> new Disabled();
      case "Target" -> new Target(anyEntity());
      case "Mind" ->
          new Mind(bare, random.nextDouble(), Mood.values()[n % 2], new Health(n), (byte) -n);
      case "Tint" -> new Tint(List.of(0f, -0f, Float.NaN).get(n));
      case "Material" -> new Material(List.of("Aa", "BB", "stone").get(n)); // Two share a hash.
      case "Label" -> new Label("label " + random.nextInt());
      default -> type;
    };
  }

  private static <T> ValueCodec<T> textCodec(Function<T, String> text, Function<String, T> parse) {
    return new ValueCodec<>() {
      @Override
      public byte[] encode(T value) {
        return text.apply(value).getBytes(UTF_8);
      }

      @Override
      public T decode(byte[] bytes) {
        return parse.apply(new String(bytes, UTF_8));
      }
    };
  }
}
