package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Why changes cannot be predicted.
 *
 * @param change the one at fault; empty if it is their combination
 */
public record Refusal(Optional<Change> change, Reason reason) implements Outcome {
  /** What stands in the way. */
  public sealed interface Reason {
    /** The reason in words, to follow the name of the change. */
    String message();
  }

  /** The world has no type of this name. */
  public record NoSuchType(TypeInfo type) implements Reason {
    @Override
    public String message() {
      return "this world has no " + type.shortName() + ".";
    }
  }

  /** The world has no archetype with this id. */
  public record NoSuchArchetype(String id) implements Reason {
    @Override
    public String message() {
      return "this world has no archetype " + id + ".";
    }
  }

  /** The change does not apply to this kind of type. */
  public record WrongKind(TypeInfo type, List<ComponentKind> wanted) implements Reason {
    @Override
    public String message() {
      return "%s is %s, and this needs a %s component."
          .formatted(
              type.shortName(),
              type.kind().map(it -> "a " + it.label() + " component").orElse("of unknown kind"),
              wanted.stream().map(ComponentKind::label).collect(Collectors.joining(" or ")));
    }
  }

  /** The type would get a column, and its size is not known. */
  public record NeedsSize(TypeInfo type) implements Reason {
    @Override
    public String message() {
      return "the size of %s is not known, or it is not plain data. Give it a size as well."
          .formatted(type.shortName());
    }
  }

  /**
   * The source does not tell a figure of an archetype that the changes touch.
   *
   * @param figure such as "the lengths of Path"
   */
  public record UnknownFigure(List<TypeInfo> archetype, String figure) implements Reason {
    @Override
    public String message() {
      return "cannot predict %s: the source does not tell %s. For a Unity file, give its assemblies."
          .formatted(describe(archetype), figure);
    }
  }

  /** An entity with these types would not fit a chunk. */
  public record DoesNotFit(ChunkRules rules, List<TypeInfo> archetype) implements Reason {
    @Override
    public String message() {
      return new ArchetypeShape(rules, archetype).whyNothingFits();
    }
  }

  /** An archetype would take more chunks than are predicted. */
  public record TooManyChunks(List<TypeInfo> archetype, long limit) implements Reason {
    @Override
    public String message() {
      return "%s would take more than %s, which is the most that is predicted."
          .formatted(describe(archetype), Units.count(limit, "chunk"));
    }
  }

  /** What no engine allows. */
  public enum NotAllowed implements Reason {
    EMPTY_ELEMENT("a buffer's element takes 1 B or more."),
    PREFAB_WITH_INSTANCES("a prefab cannot share an archetype with its instances."),
    NOTHING_TO_COPY("that archetype has no entity to copy."),
    COPY_OF_META("meta entities come with chunks, and cannot be spawned."),
    COPY_OF_DESTROYED("those entities are destroyed, and only wait for cleanup.");

    private final String message;

    NotAllowed(String message) {
      this.message = message;
    }

    @Override
    public String message() {
      return message;
    }
  }

  private static String describe(List<TypeInfo> archetype) {
    return archetype.stream()
        .map(TypeInfo::shortName)
        .collect(Collectors.joining(", ", "the archetype [", "]"));
  }
}
