package dev.chunkscope.analysis.budget;

/**
 * One way in which a world is over its budget.
 *
 * @param limit the budget's key, such as {@code maxChunks}
 * @param place the file and line of that limit
 * @param message what is over, by how much, the type at fault and its cost
 */
public record Breach(String limit, String place, String message) {}
