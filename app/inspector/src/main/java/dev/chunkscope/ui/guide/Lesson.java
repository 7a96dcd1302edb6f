package dev.chunkscope.ui.guide;

import dev.chunkscope.component.Entity;
import dev.chunkscope.samples.Sample;
import dev.chunkscope.ui.state.DotColours;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.ViewKind;
import java.util.Optional;

/**
 * What a sample teaches.
 *
 * @param text short enough for one line of a small window
 * @param sight where it shows best
 * @param look what to look for there
 */
record Lesson(String text, Place sight, String look) {
  private static final Place CHUNKS = new Place.Tab(ViewKind.CHUNKS);
  private static final Place BUFFERS = new Place.Tab(ViewKind.BUFFERS);
  private static final Place TIMELINE = new Place.Tab(ViewKind.TIMELINE);
  private static final Place BY_CHUNK = new Place.Scene(DotColours.CHUNK);
  private static final Place BY_FILL = new Place.Scene(DotColours.FILL);
  private static final Place BY_VALUE = new Place.Scene(DotColours.SHARED_VALUE);
  private static final Place BY_SPILLS = new Place.Scene(DotColours.SPILLS);

  static Optional<Lesson> of(Sample sample) {
    return Optional.ofNullable(
        switch (sample.name()) {
          case "battlefield" ->
              new Lesson(
                  "Faults grow in play. The army stays the same size, yet the world takes four times the chunks.",
                  BY_FILL,
                  "Red dots are in nearly empty chunks. Most are craters, which have a chunk each. Click one to follow it.");
          case "healthy" ->
              new Lesson(
                  "Nothing to fix: the entities are small, their types never change, and their chunks are full.",
                  BY_VALUE,
                  "Each colour is a fleet. A shared value costs nothing here, because each one fills 16 chunks.");
          case "unique-shared-values" ->
              new Lesson(
                  "A chunk holds one value of a shared type. With a tint each, no two balloons can share a chunk.",
                  BY_CHUNK,
                  "Colours are chunks, and every balloon has its own. All 500 would fit in four.");
          case "unique-shared-values-fixed" ->
              new Lesson(
                  "With a palette of ten tints, the same 500 balloons need ten chunks.",
                  BY_CHUNK,
                  "Colours are chunks. Each string of balloons has one tint, and so shares a chunk.");
          case "shared-combinations" ->
              new Lesson(
                  "Shared types multiply. A chunk holds one combination of team, level of detail and target.",
                  BY_CHUNK,
                  "Colours are chunks. Each platoon is spread over dozens, and a tank moves at each new target.");
          case "shared-combinations-fixed" ->
              new Lesson(
                  "Only the team is still shared. The target is plain data, and the detail a chunk component.",
                  BY_CHUNK,
                  "Colours are chunks. Each platoon fills one, and no tank ever leaves it.");
          case "large-entities" ->
              new Lesson(
                  "Full chunks can still waste time. Movement needs 24 of a monster's 1,540 bytes, ten monsters a chunk.",
                  TIMELINE,
                  "See Chunks walked: MovementSystem reads 400 chunks a frame, for positions that would fit in 32.");
          case "large-entities-fixed" ->
              new Lesson(
                  "A monster is now three entities, one for each system, and its species' stats are in a blob.",
                  TIMELINE,
                  "MovementSystem walks 32 chunks in each frame. BrainSystem pays for that with a look-up.");
          case "status-tags" ->
              new Lesson(
                  "Each tag doubles the archetypes that an entity can be in, and each of those takes a chunk.",
                  BY_FILL,
                  "Red dots are in nearly empty chunks. Click a hero, and see every spell move it to another.");
          case "status-tags-fixed" ->
              new Lesson(
                  "Statuses are switched on and off, or kept in a buffer, so all heroes have one archetype.",
                  BY_FILL,
                  "The chunks are full. Click a hero: spells change its values, and it never moves in storage.");
          case "prefab-library" ->
              new Lesson(
                  "A loaded prefab with an archetype of its own takes a whole chunk, used or not.",
                  CHUNKS,
                  "Each brown cell is one prefab in its own chunk. The 24 cells on the left are the whole level.");
          case "prefab-library-fixed" ->
              new Lesson(
                  "Only the six prefabs that the level uses are loaded.",
                  CHUNKS,
                  "The six brown cells are the prefabs, and the others hold their copies.");
          case "buffer-spill" ->
              new Lesson(
                  "A buffer that outgrows its inline room leaves the chunk, and stays out when it shrinks again.",
                  BUFFERS,
                  "Routes have up to twelve stops, and room for eight. All have spilled, though most would fit now.");
          case "buffer-spill-fixed" ->
              new Lesson(
                  "With inline room for the longest route there are more chunks, but less memory in all.",
                  BUFFERS,
                  "Every length is within the inline capacity of twelve, and nothing spills.");
          case "wave-holes" ->
              new Lesson(
                  "A chunk is freed only when its last entity goes. A few survivors keep all of a wave's chunks.",
                  BY_FILL,
                  "Each ring is a wave. It lands in full chunks, and turns red as nine in ten fall.");
          case "wave-holes-fixed" ->
              new Lesson(
                  "Compacting after the deaths packs the survivors together, and frees the other chunks.",
                  BY_FILL,
                  "Each ring is a wave. Its chunks stay full as it thins out, but for the last of them.");
          case "spare-capacity" ->
              new Lesson(
                  "Reserving more than the inline room spills a buffer, however little is in it.",
                  BY_SPILLS,
                  "Every scout's route has spilled, though its twelve stops fit inline: it reserved room for 256.");
          case "spare-capacity-fixed" ->
              new Lesson(
                  "Each route is trimmed once it is planned, which brings it back into its chunk.",
                  BY_SPILLS,
                  "No scout has a spilled buffer.");
          case "buffer-churn" ->
              new Lesson(
                  "A fault that shows only in play: each bullet allocates a buffer, and soon frees it. That costs time.",
                  TIMELINE,
                  "The total stays flat, yet 100 buffers spill in every frame: see Spills, and TurretSystem's row.");
          case "buffer-churn-fixed" ->
              new Lesson(
                  "With inline room for its two targets, a bullet allocates nothing outside its chunk.",
                  TIMELINE,
                  "Bullets come and go as before, and no buffer spills.");
          case "repeated-data" ->
              new Lesson(
                  "Full chunks can be full of copies. Every creep carries the same 24 waypoints.",
                  new Place.Pinned(new Entity(0, 0)),
                  "Open Waypoint, the last of this creep's components. Then click any other creep: it holds the same lane.");
          case "repeated-data-fixed" ->
              new Lesson(
                  "The lane is in one blob, and each creep holds only a reference to it.",
                  new Place.Pinned(new Entity(0, 0)),
                  "This creep follows the same lane, through the reference in OnLane.");
          case "leak" ->
              new Lesson(
                  "Destroying an entity does not close its native list. The world grows while its chunks do not.",
                  TIMELINE,
                  "Native lists climb in every frame, though there are always as many rockets.");
          case "leak-fixed" ->
              new Lesson(
                  "Each list is closed with its rocket.",
                  TIMELINE,
                  "Native lists stay level, as the rockets do.");
          case "empty-archetypes" ->
              new Lesson(
                  "Archetypes outlive their entities. They take no chunks, but queries still visit them.",
                  new Place.Tab(ViewKind.FINDINGS),
                  "No byte figure shows the 4,096 empty archetypes. Compare with the fix to see their cost in time.");
          case "empty-archetypes-fixed" ->
              new Lesson(
                  "The world is trimmed between levels, so queries visit one archetype.",
                  TIMELINE,
                  "Each system's time is now that of the fireflies alone.");
          case "time-slicing" ->
              new Lesson(
                  "A shared component used well: a query can skip whole chunks by their value.",
                  TIMELINE,
                  "See Chunks walked: GrazingSystem reads 32 chunks a frame, and MovementSystem all 128.");
          case "companion-lights" ->
              new Lesson(
                  "An entity can own an object outside the world, which is cloned and closed with it.",
                  new Place.Scene(DotColours.ARCHETYPE),
                  "The row at the bottom is the lamps, and the rest are flares. Click one to see its Light and its link.");
          case "unique-archetypes" ->
              new Lesson(
                  "The worst case: every creature has its own set of tags, so its own archetype and chunk.",
                  CHUNKS,
                  "There are 100,000 chunks here, with one entity in each.");
          default -> null;
        });
  }
}
