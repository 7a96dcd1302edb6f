package dev.chunkscope.analysis.diagnosis;

/**
 * Why a rule could not judge all of a world.
 *
 * @param reason a clause, such as "sizes are unknown in 3 of 9 archetypes"
 * @param partial whether it could judge some of the world all the same
 */
record Gap(String reason, boolean partial) {}
