package dev.chunkscope.benchmarks.game;

import dev.chunkscope.benchmarks.game.Rules.Effect;
import dev.chunkscope.benchmarks.harness.Workload;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.Enableable;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.CommandBuffer;
import dev.chunkscope.world.DynamicBuffer;
import dev.chunkscope.world.World;

/** The game on Chunkscope, with records, lambdas and only the calls that release 1.0.0 has. */
final class ChunkscopeGame implements Workload {
  record Position(float x, float y) {}

  record Creep(int serial, float speed, int nextWaypoint) {}

  record Health(int points, int full) {}

  @BufferElement(inlineCapacity = Rules.WAYPOINTS)
  record Waypoint(float x, float y) {}

  @Enableable
  record Slowed(int frames) {}

  @Enableable
  record Burning(int frames) {}

  record HealthBar(Entity parent, float fill) {}

  record Tower(Effect effect, int reload, Entity target) {}

  record Shot(Effect effect, Entity target) {}

  record Score(int spawned, int killed, int leaked) {}

  /** The oldest creep in one cell of the map. */
  record Cell(Entity creep, int serial) {}

  record Grid(NativeListRef<Cell> cells) {}

  private static final Cell EMPTY = new Cell(Entity.NONE, Integer.MAX_VALUE);

  private final World world = new World("Tower defence");
  private final Entity[] creepPrefabs = new Entity[Rules.ROUTES];
  private final Entity shotPrefab = world.create(Prefab.class, Position.class, Shot.class);
  private final Simulation simulation;
  private final int creeps;

  /** A game that keeps this many creeps on the map. */
  ChunkscopeGame(int creeps) {
    this.creeps = creeps;
    for (int route = 0; route < Rules.ROUTES; route++) {
      creepPrefabs[route] = creepPrefab(route);
    }
    for (int tower = 0; tower < creeps / Rules.CREEPS_PER_TOWER; tower++) {
      world.create(
          new Position(Rules.towerX(tower), Rules.towerY(tower)),
          new Tower(Rules.effectOf(tower), tower % Rules.RELOAD_FRAMES, Entity.NONE));
    }
    world.create(new Score(0, 0, 0), new Grid(world.nativeLists().create(Cell.class)));
    CommandBuffer firstWave = new CommandBuffer(world);
    spawn(firstWave);
    firstWave.playBack();
    simulation =
        new Simulation(world)
            .add("Walk", this::walk)
            .add("FillGrid", _ -> fillGrid())
            .add("Aim", _ -> aim())
            .add("Fire", this::fire)
            .add("Chase", this::chase)
            .add("Thaw", _ -> thaw())
            .add("Burn", _ -> burn())
            .add("Reap", this::reap)
            .add("Spawn", frame -> spawn(frame.commands()))
            .add("HealthBars", _ -> placeHealthBars());
  }

  private Entity creepPrefab(int route) {
    Entity creep =
        world.create(
            Prefab.class, Position.class, Creep.class, Health.class, Slowed.class, Burning.class);
    world.setEnabled(creep, Slowed.class, false);
    world.setEnabled(creep, Burning.class, false);
    DynamicBuffer<Waypoint> waypoints = world.addBuffer(creep, Waypoint.class);
    for (int i = 0; i < Rules.WAYPOINTS; i++) {
      waypoints.add(new Waypoint(Rules.waypointX(i), Rules.waypointY(route, i)));
    }
    Entity bar = world.create(Prefab.class, Position.class, new HealthBar(creep, 1));
    world.addBuffer(creep, LinkedEntity.class).add(new LinkedEntity(bar));
    return creep;
  }

  @Override
  public void run() {
    simulation.update(Rules.TIME_STEP);
  }

  private void walk(Frame frame) {
    world
        .query(Position.class, Creep.class, Waypoint.class)
        .forEach(
            Position.class,
            Creep.class,
            (row, at, creep) -> {
              Waypoint goal = world.buffer(row.entity(), Waypoint.class).get(creep.nextWaypoint());
              boolean slowed = world.isEnabled(row.entity(), Slowed.class);
              float step = creep.speed() * frame.deltaTime() * (slowed ? 0.5f : 1);
              float dx = goal.x() - at.x();
              float dy = goal.y() - at.y();
              float distance = Rules.distance(dx, dy);
              if (distance <= step) {
                row.set(new Creep(creep.serial(), creep.speed(), creep.nextWaypoint() + 1));
              } else {
                row.set(new Position(at.x() + dx * step / distance, at.y() + dy * step / distance));
              }
            });
  }

  private DynamicBuffer<Cell> cells() {
    return world.nativeLists().open(world.singleton(Grid.class).cells(), Cell.class);
  }

  private void fillGrid() {
    DynamicBuffer<Cell> cells = cells();
    cells.clear();
    for (int i = 0; i < Rules.CELLS; i++) {
      cells.add(EMPTY);
    }
    world
        .query(Position.class, Creep.class)
        .forEach(
            Position.class,
            Creep.class,
            (row, at, creep) -> {
              int cell = Rules.cellAt(at.x(), at.y());
              if (creep.serial() < cells.get(cell).serial()) {
                cells.set(cell, new Cell(row.entity(), creep.serial()));
              }
            });
  }

  /** A tower keeps its target while that is in range, and then takes the oldest creep nearby. */
  private void aim() {
    DynamicBuffer<Cell> cells = cells();
    world
        .query(Tower.class, Position.class)
        .forEach(
            Tower.class,
            Position.class,
            (row, tower, at) -> {
              if (world.isAlive(tower.target()) && inRange(at, tower.target())) {
                return;
              }
              int home = Rules.cellAt(at.x(), at.y());
              Cell oldest = EMPTY;
              for (int y = -1; y <= 1; y++) {
                for (int x = -1; x <= 1; x++) {
                  Cell cell = cells.get(home + y * Rules.GRID_WIDTH + x);
                  if (cell.serial() < oldest.serial() && inRange(at, cell.creep())) {
                    oldest = cell;
                  }
                }
              }
              row.set(new Tower(tower.effect(), tower.reload(), oldest.creep()));
            });
  }

  private boolean inRange(Position tower, Entity creep) {
    Position at = world.get(creep, Position.class);
    return Rules.distance(at.x() - tower.x(), at.y() - tower.y()) <= Rules.RANGE;
  }

  private void fire(Frame frame) {
    world
        .query(Tower.class, Position.class)
        .forEach(
            Tower.class,
            Position.class,
            (row, tower, at) -> {
              if (tower.reload() > 0) {
                row.set(new Tower(tower.effect(), tower.reload() - 1, tower.target()));
              } else if (world.isAlive(tower.target())) {
                Entity shot = frame.commands().instantiate(shotPrefab);
                frame.commands().set(shot, at);
                frame.commands().set(shot, new Shot(tower.effect(), tower.target()));
                row.set(new Tower(tower.effect(), Rules.RELOAD_FRAMES, tower.target()));
              }
            });
  }

  private void chase(Frame frame) {
    float step = Rules.SHOT_SPEED * frame.deltaTime();
    world
        .query(Shot.class, Position.class)
        .forEach(
            Shot.class,
            Position.class,
            (row, shot, at) -> {
              if (!world.isAlive(shot.target())) {
                frame.commands().destroy(row.entity());
                return;
              }
              Position goal = world.get(shot.target(), Position.class);
              float dx = goal.x() - at.x();
              float dy = goal.y() - at.y();
              float distance = Rules.distance(dx, dy);
              if (distance <= step) {
                hit(shot.target(), shot.effect());
                frame.commands().destroy(row.entity());
              } else {
                row.set(new Position(at.x() + dx * step / distance, at.y() + dy * step / distance));
              }
            });
  }

  private void hit(Entity creep, Effect effect) {
    Health health = world.get(creep, Health.class);
    world.set(creep, new Health(health.points() - Rules.DAMAGE, health.full()));
    if (effect == Effect.SLOW) {
      world.set(creep, new Slowed(Rules.SLOW_FRAMES));
      world.setEnabled(creep, Slowed.class, true);
    } else if (effect == Effect.BURN) {
      world.set(creep, new Burning(Rules.BURN_FRAMES));
      world.setEnabled(creep, Burning.class, true);
    }
  }

  private void thaw() {
    world
        .query(Slowed.class)
        .forEach(
            Slowed.class,
            (row, slowed) -> {
              row.set(new Slowed(slowed.frames() - 1));
              if (slowed.frames() == 1) {
                world.setEnabled(row.entity(), Slowed.class, false);
              }
            });
  }

  private void burn() {
    world
        .query(Burning.class, Health.class)
        .forEach(
            Burning.class,
            Health.class,
            (row, burning, health) -> {
              row.set(new Health(health.points() - 1, health.full()));
              row.set(new Burning(burning.frames() - 1));
              if (burning.frames() == 1) {
                world.setEnabled(row.entity(), Burning.class, false);
              }
            });
  }

  /** Removes the creeps that have died or reached the end, and their health bars with them. */
  private void reap(Frame frame) {
    world
        .query(Creep.class, Health.class)
        .forEach(
            Creep.class,
            Health.class,
            (row, creep, health) -> {
              if (health.points() <= 0 || creep.nextWaypoint() == Rules.WAYPOINTS) {
                Score score = world.singleton(Score.class);
                world.setSingleton(
                    health.points() <= 0
                        ? new Score(score.spawned(), score.killed() + 1, score.leaked())
                        : new Score(score.spawned(), score.killed(), score.leaked() + 1));
                frame.commands().destroy(row.entity());
              }
            });
  }

  private void spawn(CommandBuffer commands) {
    Score score = world.singleton(Score.class);
    int spawned = score.spawned() + creeps - world.query(Creep.class).count();
    for (int serial = score.spawned(); serial < spawned; serial++) {
      Entity creep = commands.instantiate(creepPrefabs[Rules.routeOf(serial)]);
      commands.set(creep, new Position(Rules.startX(serial), Rules.startY(serial)));
      commands.set(creep, new Creep(serial, Rules.speedOf(serial), Rules.firstWaypointOf(serial)));
      commands.set(creep, new Health(Rules.healthOf(serial), Rules.healthOf(serial)));
    }
    world.setSingleton(new Score(spawned, score.killed(), score.leaked()));
  }

  private void placeHealthBars() {
    world
        .query(HealthBar.class, Position.class)
        .forEach(
            HealthBar.class,
            Position.class,
            (row, bar, _) -> {
              Health health = world.get(bar.parent(), Health.class);
              Position at = world.get(bar.parent(), Position.class);
              row.set(new HealthBar(bar.parent(), (float) health.points() / health.full()));
              row.set(new Position(at.x(), at.y() + Rules.BAR_HEIGHT));
            });
  }

  @Override
  public Object result() {
    long checksum = 0;
    for (Entity entity : world.query(Position.class).entities()) {
      Position at = world.get(entity, Position.class);
      checksum += GameState.hash(GameState.hashOf(at.x(), at.y()), hashOf(entity));
    }
    Score score = world.singleton(Score.class);
    return new GameState(
        world.query(Position.class).count(),
        world.query(Slowed.class).count(),
        world.query(Burning.class).count(),
        score.killed(),
        score.leaked(),
        checksum);
  }

  private long hashOf(Entity entity) {
    if (world.has(entity, Creep.class)) {
      Creep creep = world.get(entity, Creep.class);
      return GameState.hashOf(
          creep.serial(),
          creep.nextWaypoint(),
          world.get(entity, Health.class).points(),
          world.get(entity, Slowed.class).frames(),
          world.get(entity, Burning.class).frames());
    }
    if (world.has(entity, HealthBar.class)) {
      HealthBar bar = world.get(entity, HealthBar.class);
      return GameState.hashOf(serialOf(bar.parent()), bar.fill());
    }
    if (world.has(entity, Tower.class)) {
      Tower tower = world.get(entity, Tower.class);
      return GameState.hashOf(serialOf(tower.target()), tower.effect().ordinal(), tower.reload());
    }
    Shot shot = world.get(entity, Shot.class);
    return GameState.hashOf(serialOf(shot.target()), shot.effect().ordinal());
  }

  private int serialOf(Entity creep) {
    return world.isAlive(creep) ? world.get(creep, Creep.class).serial() : GameState.NO_TARGET;
  }

  @Override
  public void close() {
    world.close();
  }
}
