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
}
