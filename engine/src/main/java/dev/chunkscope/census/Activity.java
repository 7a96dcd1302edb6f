package dev.chunkscope.census;

import dev.chunkscope.census.build.ActivityData;
import java.util.List;
import java.util.Optional;

/** What systems did to a world over a run of frames. */
public sealed interface Activity permits ActivityData {
  /** The number of frames covered. */
  long frames();

  /** The counters that are not zero, in the order in which they first counted. */
  List<Counter> counters();

  /** The queries that ran. */
  List<QueryWalk> queries();

  /** What each system added to each archetype, and took from it. */
  List<Flow> flows();

  /** The entities that each system created, destroyed, and moved from one archetype to another. */
  List<Move> moves();

  /** The shared types by whose values queries filtered. */
  List<SharedFilter> filters();

  /** How often something happened, over all systems. */
  long total(Event event);

  /** What is counted. */
  enum Event {
    /** Entities created. */
    CREATED,
    /** Entities destroyed. */
    DESTROYED,
    /** Entities moved to another archetype by gaining a type. */
    ADDED,
    /** Entities moved to another archetype by losing a type. */
    REMOVED,
    /** Entities moved to another segment by a new shared value. */
    SHARED_SET,
    /** Chunks allocated. */
    CHUNKS_MADE,
    /** Archetypes made. */
    ARCHETYPES_MADE,
    /** Buffers that left their chunk. */
    SPILLED
  }

  /** How often one system caused one event. Deferred changes count against their recorder. */
  sealed interface Counter permits ActivityData.CounterData {
    /** The system's name; "(outside systems)" for calls made between them. */
    String system();

    /** What happened. */
    Event event();

    /**
     * The type concerned; empty for the system's total. A new entity counts once in the total and
     * once for each of its types, so the counters with a type do not add up to the total.
     */
    Optional<String> type();

    /** How many times. */
    long count();
  }

  /** The work of one query in one system. */
  sealed interface QueryWalk permits ActivityData.QueryWalkData {
    /** The system's name. */
    String system();

    /** The names of the types that the query requires. */
    List<String> types();

    /** The chunks walked. */
    long chunks();

    /** The entities in those chunks. */
    long entities();

    /** The slots in those chunks, filled or not. */
    long slots();
  }

  /** The chunks and entities that one archetype gained and lost through one system. */
  sealed interface Flow permits ActivityData.FlowData {
    /** The system's name. */
    String system();

    /** The archetype's {@linkplain ArchetypeInfo#id() id}. It may have been dropped since. */
    String archetype();

    /** The chunks that were allocated for it, or relabelled as its own. */
    long chunksGained();

    /** The chunks that were freed, or relabelled. */
    long chunksLost();

    /** The entities that arrived. One that gets another shared value both leaves and arrives. */
    long entitiesGained();

    /** The entities that left. */
    long entitiesLost();

    /** Chunks gained, less chunks lost. */
    default long netChunks() {
      return chunksGained() - chunksLost();
    }

    /** Entities gained, less entities lost. */
    default long netEntities() {
      return entitiesGained() - entitiesLost();
    }
  }

  /**
   * The entities that one system took from one archetype to another. Where the two are the same, it
   * gave their whole chunks a new shared value by query.
   */
  sealed interface Move permits ActivityData.MoveData {
    /** The system's name. */
    String system();

    /** The id of the archetype that they left; empty if they were created. */
    Optional<String> from();

    /** The id of the archetype that they reached; empty if they were destroyed. */
    Optional<String> to();

    /** How many. */
    long entities();

    /** The chunks that a change by query relabelled whole, and so did not merge. */
    long relabelledChunks();
  }

  /** How often one system's queries filtered by a value of one shared type. */
  sealed interface SharedFilter permits ActivityData.SharedFilterData {
    /** The system's name. */
    String system();

    /** The name of the shared type. */
    String type();

    /** How many times; 0 for a system that did so only before these frames. */
    long count();
  }
}
