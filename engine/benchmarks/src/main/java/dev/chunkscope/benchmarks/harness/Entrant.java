package dev.chunkscope.benchmarks.harness;

import java.util.List;

/**
 * A contender in one contest.
 *
 * @param arguments what follows {@code java} in the command that starts its {@link Worker}
 */
public record Entrant(String name, List<String> arguments) {}
