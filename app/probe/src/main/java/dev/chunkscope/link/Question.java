package dev.chunkscope.link;

import dev.chunkscope.component.Entity;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.tooling.EntityDetails;
import dev.chunkscope.tooling.EntityNumbers;
import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A request for what a census does not hold. None changes the world. */
public sealed interface Question<T> {
  /** The most entities in one answer. */
  int MAX_ENTITIES = 100_000;

  /** Works the answer out, on the world's thread. */
  T answerFrom(World world) throws IOException;

  /** The values of an entity, if it is alive. */
  record Values(Entity entity) implements Question<Optional<EntityDetails>> {
    @Override
    public Optional<EntityDetails> answerFrom(World world) {
      return WorldAccess.describe(world, entity);
    }
  }

  /** The values of the entity in a slot, if there is one. Chunks count as in a census. */
  record Slot(String archetype, int chunk, int slot) implements Question<Optional<EntityDetails>> {
    @Override
    public Optional<EntityDetails> answerFrom(World world) {
      return WorldAccess.entitiesIn(world, archetype, chunk).stream()
          .skip(slot)
          .findFirst()
          .flatMap(entity -> WorldAccess.describe(world, entity));
    }
  }

  /** The entities whose field is within a range, ends included. */
  record Search(String type, String field, double least, double most, int limit)
      implements Question<List<Entity>> {
    @Override
    public List<Entity> answerFrom(World world) {
      return EntityNumbers.search(world, type, field, least, most, Math.min(limit, MAX_ENTITIES));
    }
  }

  /** Some fields of every entity that has a type. */
  record Columns(String type, List<String> fields, int limit) implements Question<EntityNumbers> {
    private static final int MAX_FIELDS = 16;

    @Override
    public EntityNumbers answerFrom(World world) {
      if (fields.size() > MAX_FIELDS) {
        throw new IllegalArgumentException("Ask for at most " + MAX_FIELDS + " fields at once.");
      }
      return EntityNumbers.read(world, type, fields, Math.min(limit, MAX_ENTITIES));
    }
  }

  /** A snapshot, in a temporary file that the asker must delete. No asker names the path. */
  record Save() implements Question<Path> {
    @Override
    public Path answerFrom(World world) throws IOException {
      Path file = newFile();
      try {
        Snapshots.save(world, file);
        return file;
      } catch (IOException | RuntimeException | Error failure) {
        Files.deleteIfExists(file);
        throw failure;
      }
    }

    /** An empty file that only this user can read. */
    public static Path newFile() throws IOException {
      return Files.createTempFile("chunkscope-", ".world");
    }
  }

  /** Frees an answer that nobody waits for any more. */
  static void discard(Object answer) {
    if (answer instanceof Path snapshot) {
      snapshot.toFile().delete();
    }
  }
}
