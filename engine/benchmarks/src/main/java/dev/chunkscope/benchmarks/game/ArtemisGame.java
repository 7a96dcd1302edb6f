package dev.chunkscope.benchmarks.game;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import dev.chunkscope.benchmarks.game.ArtemisComponents.Burning;
import dev.chunkscope.benchmarks.game.ArtemisComponents.Creep;
import dev.chunkscope.benchmarks.game.ArtemisComponents.Health;
import dev.chunkscope.benchmarks.game.ArtemisComponents.HealthBar;
import dev.chunkscope.benchmarks.game.ArtemisComponents.Position;
import dev.chunkscope.benchmarks.game.ArtemisComponents.Shot;
import dev.chunkscope.benchmarks.game.ArtemisComponents.Slowed;
import dev.chunkscope.benchmarks.game.ArtemisComponents.Tower;
import dev.chunkscope.benchmarks.game.ArtemisComponents.Waypoints;
import dev.chunkscope.benchmarks.game.Rules.Effect;
import dev.chunkscope.benchmarks.harness.Workload;
import java.util.Arrays;
import java.util.List;

/** The game on Artemis-odb, with iterating systems, mappers, archetypes and pooled components. */
final class ArtemisGame implements Workload {
  private final World game;
  private final ComponentMapper<Position> positions;
  private final ComponentMapper<Creep> creeps;
  private final ComponentMapper<Health> healths;
  private final ComponentMapper<Waypoints> waypoints;
  private final ComponentMapper<Slowed> slows;
  private final ComponentMapper<Burning> burns;
  private final ComponentMapper<HealthBar> bars;
  private final ComponentMapper<Tower> towers;
  private final ComponentMapper<Shot> shots;
  private final Archetype creepArchetype;
  private final Archetype barArchetype;
  private final Archetype shotArchetype;

  private final float[][] routes = new float[Rules.ROUTES][2 * Rules.WAYPOINTS];

  /** The oldest creep in each cell of the map, and its serial number. */
  private final int[] cellCreeps = new int[Rules.CELLS];

  private final int[] cellSerials = new int[Rules.CELLS];

  private final int creepCount;
  private int spawned;
  private int killed;
  private int leaked;

  /** A game that keeps this many creeps on the map. */
  ArtemisGame(int creepCount) {
    this.creepCount = creepCount;
    game =
        new World(
            new WorldConfiguration()
                .setSystem(new Walk())
                .setSystem(new FillGrid())
                .setSystem(new Aim())
                .setSystem(new Fire())
                .setSystem(new Chase())
                .setSystem(new Thaw())
                .setSystem(new Burn())
                .setSystem(new Reap())
                .setSystem(new Spawn())
                .setSystem(new PlaceHealthBars()));
    positions = game.getMapper(Position.class);
    creeps = game.getMapper(Creep.class);
    healths = game.getMapper(Health.class);
    waypoints = game.getMapper(Waypoints.class);
    slows = game.getMapper(Slowed.class);
    burns = game.getMapper(Burning.class);
    bars = game.getMapper(HealthBar.class);
    towers = game.getMapper(Tower.class);
    shots = game.getMapper(Shot.class);
    creepArchetype = placed().add(Creep.class).add(Health.class).add(Waypoints.class).build(game);
    barArchetype = placed().add(HealthBar.class).build(game);
    shotArchetype = placed().add(Shot.class).build(game);
    for (int route = 0; route < Rules.ROUTES; route++) {
      for (int i = 0; i < Rules.WAYPOINTS; i++) {
        routes[route][2 * i] = Rules.waypointX(i);
        routes[route][2 * i + 1] = Rules.waypointY(route, i);
      }
    }
    for (int number = 0; number < creepCount / Rules.CREEPS_PER_TOWER; number++) {
      int id = game.create();
      positions.create(id).set(Rules.towerX(number), Rules.towerY(number));
      Tower tower = towers.create(id);
      tower.effect = Rules.effectOf(number);
      tower.reload = number % Rules.RELOAD_FRAMES;
    }
    spawn(creepCount);
  }

  private static ArchetypeBuilder placed() {
    return new ArchetypeBuilder().add(Position.class);
  }

  @Override
  public void run() {
    game.setDelta(Rules.TIME_STEP);
    game.process();
  }

  private final class Walk extends IteratingSystem {
    Walk() {
      super(Aspect.all(List.of(Position.class, Creep.class, Waypoints.class)));
    }

    @Override
    protected void process(int id) {
      Position at = positions.get(id);
      Creep creep = creeps.get(id);
      float[] points = waypoints.get(id).points;
      float step = creep.speed * world.getDelta() * (slows.has(id) ? 0.5f : 1);
      float dx = points[2 * creep.nextWaypoint] - at.x;
      float dy = points[2 * creep.nextWaypoint + 1] - at.y;
      float distance = Rules.distance(dx, dy);
      if (distance <= step) {
        creep.nextWaypoint++;
      } else {
        at.set(at.x + dx * step / distance, at.y + dy * step / distance);
      }
    }
  }

  private final class FillGrid extends IteratingSystem {
    FillGrid() {
      super(Aspect.all(List.of(Position.class, Creep.class)));
    }

    @Override
    protected void begin() {
      Arrays.fill(cellSerials, Integer.MAX_VALUE);
    }

    @Override
    protected void process(int id) {
      Position at = positions.get(id);
      int serial = creeps.get(id).serial;
      int cell = Rules.cellAt(at.x, at.y);
      if (serial < cellSerials[cell]) {
        cellCreeps[cell] = id;
        cellSerials[cell] = serial;
      }
    }
  }

  private final class Aim extends IteratingSystem {
    Aim() {
      super(Aspect.all(List.of(Tower.class, Position.class)));
    }

    @Override
    protected void process(int id) {
      Tower tower = towers.get(id);
      Position at = positions.get(id);
      if (isAlive(tower.target, tower.targetSerial) && inRange(at, tower.target)) {
        return;
      }
      int home = Rules.cellAt(at.x, at.y);
      tower.targetSerial = Integer.MAX_VALUE;
      for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
          int cell = home + y * Rules.GRID_WIDTH + x;
          if (cellSerials[cell] < tower.targetSerial && inRange(at, cellCreeps[cell])) {
            tower.target = cellCreeps[cell];
            tower.targetSerial = cellSerials[cell];
          }
        }
      }
    }

    private boolean inRange(Position tower, int creep) {
      Position at = positions.get(creep);
      return Rules.distance(at.x - tower.x, at.y - tower.y) <= Rules.RANGE;
    }
  }

  private boolean isAlive(int id, int serial) {
    Creep creep = creeps.get(id);
    return creep != null && creep.serial == serial;
  }

  private final class Fire extends IteratingSystem {
    Fire() {
      super(Aspect.all(List.of(Tower.class, Position.class)));
    }

    @Override
    protected void process(int id) {
      Tower tower = towers.get(id);
      if (tower.reload > 0) {
        tower.reload--;
      } else if (isAlive(tower.target, tower.targetSerial)) {
        Position at = positions.get(id);
        int fired = world.create(shotArchetype);
        positions.get(fired).set(at.x, at.y);
        Shot shot = shots.get(fired);
        shot.effect = tower.effect;
        shot.target = tower.target;
        shot.targetSerial = tower.targetSerial;
        tower.reload = Rules.RELOAD_FRAMES;
      }
    }
  }

  private final class Chase extends IteratingSystem {
    Chase() {
      super(Aspect.all(List.of(Shot.class, Position.class)));
    }

    @Override
    protected void process(int id) {
      Shot shot = shots.get(id);
      if (!isAlive(shot.target, shot.targetSerial)) {
        world.delete(id);
        return;
      }
      Position at = positions.get(id);
      Position goal = positions.get(shot.target);
      float step = Rules.SHOT_SPEED * world.getDelta();
      float dx = goal.x - at.x;
      float dy = goal.y - at.y;
      float distance = Rules.distance(dx, dy);
      if (distance <= step) {
        hit(shot.target, shot.effect);
        world.delete(id);
      } else {
        at.set(at.x + dx * step / distance, at.y + dy * step / distance);
      }
    }

    private void hit(int creep, Effect effect) {
      healths.get(creep).points -= Rules.DAMAGE;
      if (effect == Effect.SLOW) {
        slows.create(creep).frames = Rules.SLOW_FRAMES;
      } else if (effect == Effect.BURN) {
        burns.create(creep).frames = Rules.BURN_FRAMES;
      }
    }
  }

  private final class Thaw extends IteratingSystem {
    Thaw() {
      super(Aspect.all(List.of(Slowed.class)));
    }

    @Override
    protected void process(int id) {
      if (--slows.get(id).frames == 0) {
        slows.remove(id);
      }
    }
  }

  private final class Burn extends IteratingSystem {
    Burn() {
      super(Aspect.all(List.of(Burning.class, Health.class)));
    }

    @Override
    protected void process(int id) {
      healths.get(id).points--;
      if (--burns.get(id).frames == 0) {
        burns.remove(id);
      }
    }
  }

  private final class Reap extends IteratingSystem {
    Reap() {
      super(Aspect.all(List.of(Creep.class, Health.class)));
    }

    @Override
    protected void process(int id) {
      Creep creep = creeps.get(id);
      if (healths.get(id).points <= 0) {
        killed++;
      } else if (creep.nextWaypoint == Rules.WAYPOINTS) {
        leaked++;
      } else {
        return;
      }
      world.delete(creep.bar);
      world.delete(id);
    }
  }

  private final class Spawn extends BaseEntitySystem {
    Spawn() {
      super(Aspect.all(List.of(Creep.class)));
    }

    @Override
    protected void processSystem() {
      spawn(creepCount - getEntityIds().size());
    }
  }

  private void spawn(int count) {
    for (int i = 0; i < count; i++) {
      int serial = spawned++;
      int id = game.create(creepArchetype);
      positions.get(id).set(Rules.startX(serial), Rules.startY(serial));
      float[] route = routes[Rules.routeOf(serial)];
      System.arraycopy(route, 0, waypoints.get(id).points, 0, route.length);
      Health health = healths.get(id);
      health.full = Rules.healthOf(serial);
      health.points = health.full;
      Creep creep = creeps.get(id);
      creep.serial = serial;
      creep.speed = Rules.speedOf(serial);
      creep.nextWaypoint = Rules.firstWaypointOf(serial);
      creep.bar = game.create(barArchetype);
      bars.get(creep.bar).parent = id;
    }
  }

  private final class PlaceHealthBars extends IteratingSystem {
    PlaceHealthBars() {
      super(Aspect.all(List.of(HealthBar.class, Position.class)));
    }

    @Override
    protected void process(int id) {
      HealthBar bar = bars.get(id);
      Health health = healths.get(bar.parent);
      Position at = positions.get(bar.parent);
      bar.fill = (float) health.points / health.full;
      positions.get(id).set(at.x, at.y + Rules.BAR_HEIGHT);
    }
  }

  @Override
  public Object result() {
    IntBag all = having(Position.class);
    long checksum = 0;
    for (int i = 0; i < all.size(); i++) {
      Position at = positions.get(all.get(i));
      checksum += GameState.hash(GameState.hashOf(at.x, at.y), hashOf(all.get(i)));
    }
    return new GameState(
        all.size(),
        having(Slowed.class).size(),
        having(Burning.class).size(),
        killed,
        leaked,
        checksum);
  }

  private IntBag having(Class<? extends Component> type) {
    return game.getAspectSubscriptionManager().get(Aspect.all(List.of(type))).getEntities();
  }

  private long hashOf(int id) {
    if (creeps.has(id)) {
      return GameState.hashOf(
          creeps.get(id).serial,
          creeps.get(id).nextWaypoint,
          healths.get(id).points,
          slows.has(id) ? slows.get(id).frames : 0,
          burns.has(id) ? burns.get(id).frames : 0);
    }
    if (bars.has(id)) {
      return GameState.hashOf(creeps.get(bars.get(id).parent).serial, bars.get(id).fill);
    }
    if (towers.has(id)) {
      Tower tower = towers.get(id);
      return GameState.hashOf(
          serialIfAlive(tower.target, tower.targetSerial), tower.effect.ordinal(), tower.reload);
    }
    Shot shot = shots.get(id);
    return GameState.hashOf(serialIfAlive(shot.target, shot.targetSerial), shot.effect.ordinal());
  }

  private int serialIfAlive(int id, int serial) {
    return isAlive(id, serial) ? serial : GameState.NO_TARGET;
  }

  @Override
  public void close() {
    game.dispose();
  }
}
