package dev.chunkscope.link;

import dev.chunkscope.component.Entity;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.tooling.Dots;
import dev.chunkscope.tooling.FollowedEntity;
import dev.chunkscope.tooling.NumberField;
import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A request for what a census does not hold. None changes the world. */
public sealed interface Question<T> {

  /** Works the answer out, on the world's thread. */
  T answerFrom(World world) throws IOException;

  /** An entity's values and moves: see {@link FollowedEntity#follow}. */
  record Follow(Entity entity, boolean pin) implements Question<FollowedEntity> {
    @Override
    public FollowedEntity answerFrom(World world) {
      return FollowedEntity.follow(world, entity, pin);
    }
  }

  /** The entity in a slot, if there is one. Chunks count as in a census. */
  record Slot(String archetype, int chunk, int slot) implements Question<Optional<Entity>> {
    @Override
    public Optional<Entity> answerFrom(World world) {
      return WorldAccess.entitiesIn(world, archetype, chunk).stream().skip(slot).findFirst();
    }
  }

  /** The fields that entities can be placed or searched by. */
  record Fields() implements Question<List<NumberField>> {
    @Override
    public List<NumberField> answerFrom(World world) {
      return NumberField.allIn(world);
    }
  }

  /** A dot for each entity. */
  record Scene(Dots.Request request) implements Question<Dots> {
    @Override
    public Dots answerFrom(World world) {
      return Dots.read(world, request);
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
