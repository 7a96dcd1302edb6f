package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import java.util.Map;

/** The archetypes that a prediction takes out of a census, and those that it puts in, by id. */
record Replacement(Map<String, ArchetypeInfo> gone, Map<String, ArchetypeInfo> made) {}
