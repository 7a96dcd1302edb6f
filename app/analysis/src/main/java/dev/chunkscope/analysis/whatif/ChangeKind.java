package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.List;
import java.util.Locale;

/** The kinds of change, in the order in which they are applied however they were listed. */
public enum ChangeKind {
  CREATE(
      "Create entities",
      "LocalTransform,Health:4=10000",
      "New entities with these components: the world's, Unity's, Name:SIZE, or a buffer as"
          + " Name:SIZExINLINE."),
  SPAWN(
      "Spawn",
      "ARCHETYPE-ID=10000",
      "Copies of the archetype's first entity; of a prefab, instances."),
  SIZE("Resize", "Brain=200", "A new size in bytes; for a buffer, of one element."),
  INLINE("Inline capacity", "Waypoint=8", "A new inline capacity for a buffer."),
  TRIM("Trim", "Waypoint", "Spilled buffers give up the room beyond their length."),
  VALUES("Merge values", "Tint=16", "A shared type's values merge into this many."),
  UNSHARE("Unshare", "Tint", "A shared type becomes a plain component."),
  TO_CHUNK("To chunk component", "Tint", "The type holds one value for each chunk."),
  TO_BLOB("To blob", "Route", "The contents move to blobs, and entities keep an 8 B reference."),
  REMOVE("Remove", "Brain", "The type is dropped from every entity."),
  SPLIT("Split off", "Brain,Memory", "These types move to a second entity."),
  ONE_VALUE("Tags to one value", "Idle,Walking,Running", "These tags become one 4 B component."),
  ENABLEABLE(
      "Make enableable",
      "Burning",
      "Archetypes that differ only in the types so named merge into one."),
  COMPACT("Compact", "ARCHETYPE-ID,...", "The holes close: everywhere, or in these archetypes.");

  private final String title;
  private final String example;
  private final String meaning;

  ChangeKind(String title, String example, String meaning) {
    this.title = title;
    this.example = example;
    this.meaning = meaning;
  }

  /** The option on a command line, such as {@code --to-chunk}. */
  public String option() {
    return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Its name in the window. */
  public String title() {
    return title;
  }

  /** A value that it takes. */
  public String example() {
    return example;
  }

  /** What it does, in a sentence. */
  public String meaning() {
    return meaning;
  }

  /** Whether it means nothing without a value. */
  public boolean needsValue() {
    return this != COMPACT;
  }

  /** Whether its value may list several names. */
  public boolean takesList() {
    return this != SPAWN && this != SIZE && this != INLINE && this != VALUES;
  }

  /** Whether a type is of a kind that this change applies to. */
  public boolean suits(TypeInfo type) {
    return typeKinds().isEmpty() || typeKinds().stream().anyMatch(type::is);
  }

  /** The kinds of type that it applies to; none if it applies to any. */
  List<ComponentKind> typeKinds() {
    return switch (this) {
      case CREATE, SPAWN, REMOVE, SPLIT, COMPACT -> List.of();
      case SIZE ->
          List.of(
              ComponentKind.DATA,
              ComponentKind.TAG,
              ComponentKind.SHARED,
              ComponentKind.BUFFER,
              ComponentKind.CHUNK);
      case INLINE, TRIM -> List.of(ComponentKind.BUFFER);
      case VALUES, UNSHARE -> List.of(ComponentKind.SHARED);
      case TO_CHUNK -> List.of(ComponentKind.SHARED, ComponentKind.DATA);
      case TO_BLOB -> List.of(ComponentKind.DATA, ComponentKind.BUFFER, ComponentKind.SHARED);
      case ONE_VALUE -> List.of(ComponentKind.TAG);
      case ENABLEABLE ->
          List.of(
              ComponentKind.TAG, ComponentKind.DATA, ComponentKind.BUFFER, ComponentKind.MANAGED);
    };
  }

  /** Whether it adds entities, where the others change how entities are stored. */
  public boolean addsEntities() {
    return this == CREATE || this == SPAWN;
  }

  /** Whether it takes an edit of the type's declaration, or a move to another entity. */
  public boolean editsTypes() {
    return switch (this) {
      case SIZE, INLINE, UNSHARE, TO_CHUNK, TO_BLOB, SPLIT, ONE_VALUE, ENABLEABLE -> true;
      case CREATE, SPAWN, TRIM, VALUES, REMOVE, COMPACT -> false;
    };
  }
}
