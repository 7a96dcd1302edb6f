package dev.chunkscope.supervision;

import dev.chunkscope.census.Activity;

/**
 * The size of a world after a frame, and what happened in that frame. Entities, chunks and
 * archetypes count as in a census's totals: meta entities are included, empty archetypes are not.
 *
 * @param frame the number of frames run, this one included
 */
public record FrameCounters(
    long frame, long entities, long chunks, long archetypes, Activity activity) {}
