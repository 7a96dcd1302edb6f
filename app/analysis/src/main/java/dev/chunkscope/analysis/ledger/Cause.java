package dev.chunkscope.analysis.ledger;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Why a byte is in use. The constants are in the order in which causes are shown. */
public enum Cause {
  DATA("data", "Data", Group.STORED, "Entity ids, components and buffer elements in chunks."),
  SPILLED_DATA(
      "spilledData",
      "Spilled data",
      Group.STORED,
      "The elements of buffers that outgrew their inline room and left the chunk."),
  BLOBS("blobs", "Blobs", Group.STORED, "Immutable data that entities share."),
  NATIVE_LISTS(
      "nativeLists", "Native lists", Group.STORED, "Growable arrays that components refer to."),
  SHARED_SPLIT(
      "sharedSplit",
      "Split by shared values",
      Group.FIXABLE,
      "Whole chunks that exist because entities with different shared values cannot mix."),
  HOLES("holes", "Holes", Group.FIXABLE, "Whole chunks that compacting would free."),
  TAG_VARIANTS(
      "tagVariants",
      "Tag variants",
      Group.FIXABLE,
      "The free part of the last chunk of archetypes that differ from a larger one only in tags."),
  PREFABS(
      "prefabs",
      "Prefab chunks",
      Group.FIXABLE,
      "The free part of the chunks that prefabs have to themselves."),
  IDLE_INLINE(
      "idleInline",
      "Idle inline room",
      Group.FIXABLE,
      "Inline buffer room that holds no element. All of a spilled buffer's inline room is idle."),
  SPARE_CAPACITY(
      "spareCapacity",
      "Spare capacity",
      Group.FIXABLE,
      "The room that spilled buffers have beyond their length."),
  ENTITY_CAP(
      "entityCap",
      "Entity cap",
      Group.COMES_WITH_CHUNKS,
      "Room that small entities cannot use, because a chunk holds only so many of them."),
  PADDING(
      "padding",
      "Padding",
      Group.COMES_WITH_CHUNKS,
      "Chunk headers, the gaps between columns, and the tail that is too small for an entity."),
  LAST_CHUNK(
      "lastChunk",
      "Last chunk",
      Group.COMES_WITH_CHUNKS,
      "The free part of each archetype's last chunk."),
  UNKNOWN(
      "unknown",
      "Unknown",
      Group.UNKNOWN,
      "Bytes whose cause the source does not tell, such as those of types of unknown size.");

  /** What a reader can do about a cause. */
  public enum Group {
    STORED("Stored", "This is what the game keeps. To shrink it, keep less."),
    FIXABLE("Can be fixed", "This room holds nothing, and a change to the game could free it."),
    COMES_WITH_CHUNKS(
        "Comes with chunks",
        "This room holds nothing, but every world of chunks has some. It is no fault."),
    UNKNOWN("Unknown", "The size is exact, but the cause needs figures that the source lacks.");

    private final String label;
    private final String definition;

    Group(String label, String definition) {
      this.label = label;
      this.definition = definition;
    }

    public String definition() {
      return definition;
    }

    /** Its name on screen. */
    public String label() {
      return label;
    }

    /** Its causes, in the order in which they are shown. */
    public List<Cause> causes() {
      return ALL.stream().filter(cause -> cause.group == this).toList();
    }
  }

  /** Every cause, in the order in which they are shown. */
  public static final List<Cause> ALL = List.of(values());

  private final String key;
  private final String label;
  private final Group group;
  private final String definition;

  Cause(String key, String label, Group group, String definition) {
    this.key = key;
    this.label = label;
    this.group = group;
    this.definition = definition;
  }

  /** The cause with this key, in any letter case. */
  public static Optional<Cause> withKey(String key) {
    return Arrays.stream(values()).filter(cause -> cause.key.equalsIgnoreCase(key)).findAny();
  }

  /** Its name in JSON, CSV, budgets and style sheets. */
  public String key() {
    return key;
  }

  /** Its name on screen. */
  public String label() {
    return label;
  }

  public Group group() {
    return group;
  }

  /** What it is, in a sentence or two. */
  public String definition() {
    return definition;
  }
}
