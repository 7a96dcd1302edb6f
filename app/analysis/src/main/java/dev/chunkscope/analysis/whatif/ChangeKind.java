package dev.chunkscope.analysis.whatif;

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
      "More entities like the archetype's first; of a prefab, instances."),
  SIZE("Resize", "Brain=200", "A new size in bytes; for a buffer, of one element."),
  INLINE("Inline capacity", "Waypoint=8", "A new inline capacity for a buffer."),
  VALUES("Merge values", "Tint=16", "A shared type's values merge into this many."),
  UNSHARE("Unshare", "Tint", "A shared type becomes a plain component."),
  TO_CHUNK("To chunk component", "Tint", "The type holds one value for each chunk."),
  REMOVE("Remove", "Brain", "The type is dropped from every entity."),
  SPLIT("Split off", "Brain,Memory", "These types move to a second entity."),
  ENABLEABLE(
      "Make enableable",
      "Burning",
      "Archetypes that differ only in the types so named merge into one."),
  COMPACT("Compact", "", "The holes close everywhere.");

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

  /** A value that it takes; empty if it takes none. */
  public String example() {
    return example;
  }

  /** What it does, in a sentence. */
  public String meaning() {
    return meaning;
  }
}
