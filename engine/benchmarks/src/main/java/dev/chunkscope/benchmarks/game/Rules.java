package dev.chunkscope.benchmarks.game;

/** The map and the numbers that both games play by. A creep is known by its serial number. */
final class Rules {
  static final float TIME_STEP = 1 / 60f;

  static final int ROUTES = 16;
  static final int WAYPOINTS = 9;
  static final int CREEPS_PER_TOWER = 6;

  static final float RANGE = 16;
  static final int RELOAD_FRAMES = 8;
  static final float SHOT_SPEED = 26;
  static final int DAMAGE = 8;
  static final int SLOW_FRAMES = 90;
  static final int BURN_FRAMES = 12;
  static final float BAR_HEIGHT = 1.5f;

  /** What a tower's shots do besides damage. */
  enum Effect {
    NONE,
    SLOW,
    BURN
  }

  private static final int MAP_SIZE = 256;
  private static final int CELL_SIZE = 8;

  /** The grid has an empty border, so that every cell on the map has eight neighbours. */
  static final int GRID_WIDTH = MAP_SIZE / CELL_SIZE + 2;

  static final int CELLS = GRID_WIDTH * GRID_WIDTH;

  private Rules() {}

  static int cellAt(float x, float y) {
    return ((int) y / CELL_SIZE + 1) * GRID_WIDTH + (int) x / CELL_SIZE + 1;
  }

  static float distance(float dx, float dy) {
    return (float) Math.sqrt(dx * dx + dy * dy);
  }

  static float waypointX(int waypoint) {
    return 8 + 30 * waypoint;
  }

  static float waypointY(int route, int waypoint) {
    return 4 + 14 * route + 36 * scatter(route * WAYPOINTS + waypoint, 1);
  }

  static float towerX(int tower) {
    return MAP_SIZE * scatter(tower, 2);
  }

  static float towerY(int tower) {
    return MAP_SIZE * scatter(tower, 3);
  }

  static Effect effectOf(int tower) {
    return Effect.values()[tower % Effect.values().length];
  }

  static int routeOf(int serial) {
    return serial % ROUTES;
  }

  /** Creeps enter all along their routes, so the map is as busy in the first frame as later. */
  static int firstWaypointOf(int serial) {
    return 1 + (int) ((WAYPOINTS - 1) * scatter(serial, 4));
  }

  static float startX(int serial) {
    return waypointX(firstWaypointOf(serial)) - 30 * scatter(serial, 5);
  }

  static float startY(int serial) {
    return waypointY(routeOf(serial), firstWaypointOf(serial) - 1);
  }

  static float speedOf(int serial) {
    return 6 + 8 * scatter(serial, 6);
  }

  static int healthOf(int serial) {
    return 60 + serial % 61;
  }

  /** A number from 0 up to 1 that looks random, and is the same on every run. */
  private static float scatter(int number, int salt) {
    return (GameState.hash(salt, number) >>> 40) / (float) (1 << 24);
  }
}
