package dev.chunkscope.report;

import dev.chunkscope.analysis.systems.SystemSummary;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.Profile;

/** The {@code systems} of a world in JSON. */
final class SystemData {
  private SystemData() {}

  /** Adds them to a world that was watched. */
  static Json addTo(Json world, Census census) {
    Profile.of(census)
        .ifPresent(
            profile ->
                world
                    .put("profiledFrames", profile.activity().frames())
                    .array("systems", SystemSummary.of(profile), SystemData::system));
    return world;
  }

  private static Json system(SystemSummary system) {
    Profile.SystemCost cost = system.cost();
    return new Json()
        .put("name", system.name())
        .put("runs", cost.runs())
        .put("medianNanos", cost.medianNanos())
        .put("p95Nanos", cost.p95Nanos())
        .put("totalNanos", cost.totalNanos())
        .put("garbageBytes", cost.garbageBytes())
        .put("chunksWalked", system.chunksWalked())
        .put("entitiesWalked", system.entitiesWalked())
        .put("created", system.count(Activity.Event.CREATED))
        .put("destroyed", system.count(Activity.Event.DESTROYED))
        .put("added", system.count(Activity.Event.ADDED))
        .put("removed", system.count(Activity.Event.REMOVED))
        .put("sharedSet", system.count(Activity.Event.SHARED_SET))
        .put("spilled", system.count(Activity.Event.SPILLED))
        .put("netChunks", system.netChunks())
        .put("netEntities", system.netEntities())
        .array("archetypes", system.flows(), SystemData::flow)
        .array(
            "callSites",
            system.sites(),
            site ->
                new Json()
                    .put("place", site.place())
                    .put("archetype", site.archetype())
                    .put("samples", site.samples()));
  }

  private static Json flow(Activity.Flow flow) {
    return new Json()
        .put("id", flow.archetype())
        .put("chunksGained", flow.chunksGained())
        .put("chunksLost", flow.chunksLost())
        .put("entitiesGained", flow.entitiesGained())
        .put("entitiesLost", flow.entitiesLost());
  }
}
