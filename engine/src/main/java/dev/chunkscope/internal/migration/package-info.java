/**
 * Brings a loaded world up to date with the game's classes.
 *
 * <p>A world always loads exactly as it was saved. {@link
 * dev.chunkscope.internal.migration.SavedTypes} then matches each class with the types that held
 * its data. Where one differs, a conversion says what becomes of each value, and its archetypes are
 * repacked. The same steps serve a class that is listed for the load and one that is met later.
 */
package dev.chunkscope.internal.migration;
