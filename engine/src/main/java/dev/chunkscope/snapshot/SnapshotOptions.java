package dev.chunkscope.snapshot;

import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.internal.migration.Migrations;
import dev.chunkscope.world.WorldOptions;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a game adds to saving and loading. Each {@code with} method returns a changed copy. */
public final class SnapshotOptions {
  private static final SnapshotOptions DEFAULTS =
      new SnapshotOptions(
          Migrations.NONE,
          Codecs.NONE,
          OptionalInt.empty(),
          WorldOptions.defaults().memoryBudget());

  final Migrations migrations;
  final Codecs codecs;
  final OptionalInt version;
  final long memoryBudget;

  private SnapshotOptions(
      Migrations migrations, Codecs codecs, OptionalInt version, long memoryBudget) {
    this.migrations = migrations;
    this.codecs = codecs;
    this.version = version;
    this.memoryBudget = memoryBudget;
  }

  /** No types, migrations, codecs or version, and the default memory budget. */
  public static SnapshotOptions defaults() {
    return DEFAULTS;
  }

  /**
   * Names component classes to match with the saved types while loading, so that a change that
   * would lose data is refused then. Any other class is matched when the world first meets it.
   */
  public SnapshotOptions withTypes(Class<?>... components) {
    return with(migrations.withListed(components));
  }

  /**
   * Gives a saved type's data to a class of another name. A save that has that class is left alone.
   *
   * @param savedName the earlier class's full name or, if that class is gone, the end of it
   */
  public SnapshotOptions withRename(String savedName, Class<?> now) {
    return with(migrations.withRename(savedName, now));
  }

  /**
   * Says what a class's saved values become, where they were saved with other fields or under
   * another name, or cannot be loaded by themselves. It runs during the load.
   *
   * @param migration is given each value, or each element of a buffer or list, as it was saved. It
   *     returns the new one, or null to drop it
   */
  public <T> SnapshotOptions withMigration(
      Class<T> now, Function<RuntimeValue, ? extends @Nullable T> migration) {
    return with(migrations.withMigration(now, migration));
  }

  /**
   * Drops a saved type and its data. Its entities stay.
   *
   * @param savedName as for {@link #withRename}
   */
  public SnapshotOptions withRemoved(String savedName) {
    return with(migrations.withRemoved(savedName));
  }

  /**
   * Sets the game's own version, which a save records and {@link Snapshots#versionOf} tells. A load
   * refuses a file of a higher one.
   */
  public SnapshotOptions withVersion(int version) {
    if (version < 0) {
      throw new IllegalArgumentException("A version is 0 or more, not " + version + ".");
    }
    return new SnapshotOptions(migrations, codecs, OptionalInt.of(version), memoryBudget);
  }

  /**
   * Registers the codec for objects of exactly this class. Without one, an object is saved as its
   * text, and loads as a {@linkplain RuntimeValue#standIn stand-in} with the same identity. An enum
   * needs none.
   */
  public <T> SnapshotOptions withCodec(Class<T> type, ValueCodec<T> codec) {
    Codecs more = codecs.with(new Codecs.Codec<>(type, codec));
    return new SnapshotOptions(migrations, more, version, memoryBudget);
  }

  /** Makes a save fail, and keep the earlier file, if it could save an object only as its text. */
  public SnapshotOptions withCodecsRequired() {
    Codecs required = new Codecs(codecs.byClassName(), true);
    return new SnapshotOptions(migrations, required, version, memoryBudget);
  }

  /** Sets the memory budget of the loaded world. */
  public SnapshotOptions withMemoryBudget(long bytes) {
    return new SnapshotOptions(migrations, codecs, version, bytes);
  }

  private SnapshotOptions with(Migrations changed) {
    return new SnapshotOptions(changed, codecs, version, memoryBudget);
  }
}
