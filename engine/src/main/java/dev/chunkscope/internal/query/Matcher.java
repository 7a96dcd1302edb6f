package dev.chunkscope.internal.query;

import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Bits;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.internal.store.Walks;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The archetypes that a query's types match. It looks at each once, when it first has chunks. */
public final class Matcher {
  /**
   * What a query asks for.
   *
   * @param prefabs whether prefabs match even though no term names {@code Prefab}
   * @param disabled the same for {@code Disabled}
   */
  public record Terms(
      List<StoredType> all,
      List<StoredType> any,
      List<StoredType> none,
      boolean prefabs,
      boolean disabled) {}

  /**
   * The enable masks that decide which entities of a matching archetype match.
   *
   * @param any empty if the archetype satisfies "any" whatever is switched off
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
  record Match(int[] all, int[] any, int[] none) {
    boolean dependsOnBits() {
      return all.length + any.length + none.length > 0;
    }
  }

  private static final int[] NO_MASKS = new int[0];
  private static final Match EVERY_ENTITY = new Match(NO_MASKS, NO_MASKS, NO_MASKS);

  public final Terms terms;
  private final Store store;

  /** By index, the archetypes that were looked at, and those of them that cannot match. */
  private final Bits examined = new Bits();

  private final Bits rejected = new Bits();

  /** By index, and only for archetypes in which bits decide. */
  private @Nullable Match[] matches = new Match[0];

  private int numbering;

  final Walks walks;

  /** How many chunks its last walk met, and so its next one is likely to. */
  long lastChunks;

  /** A walk that is over, to be used again. */
  @Nullable Walk spare;

  public Matcher(Store store, Terms terms) {
    this.store = store;
    this.terms = terms;
    walks = new Walks(terms.all());
  }

  /** Starts a walk, which the caller ends. */
  public Walk walk(Filter filter) {
    refresh();
    Walk walk = spare != null ? spare : new Walk(store, this);
    spare = null;
    walk.start(filter);
    return walk;
  }

  private void refresh() {
    if (numbering != store.archetypes.numbering) {
      numbering = store.archetypes.numbering;
      examined.clear();
      rejected.clear();
      matches = new Match[0];
    }
  }

  /**
   * The first matching archetype that has chunks, from an index on. It skips others 64 at a time.
   */
  @Nullable Archetype next(int from) {
    Bits inUse = store.archetypes.inUse;
    long wanted = -1L << from;
    for (int word = from >> 6; word < inUse.words(); word++, wanted = -1L) {
      for (long bits = inUse.word(word) & wanted; bits != 0; bits &= bits - 1) {
        bits &= ~rejected.word(word);
        if (bits != 0) {
          int index = word << 6 | Long.numberOfTrailingZeros(bits);
          Archetype archetype = store.archetypes.all.get(index);
          if (matchOf(archetype) != null) {
            return archetype;
          }
        }
      }
    }
    return null;
  }

  /** Which of an archetype's entities match; null if none can. */
  @Nullable Match matchOf(Archetype archetype) {
    int index = archetype.index;
    if ((examined.word(index >> 6) >>> index & 1) == 0) {
      remember(index, examine(archetype));
    }
    if ((rejected.word(index >> 6) >>> index & 1) != 0) {
      return null;
    }
    Match match = index < matches.length ? matches[index] : null;
    return match != null ? match : EVERY_ENTITY;
  }

  private void remember(int index, @Nullable Match match) {
    examined.set(index, true);
    if (match == null) {
      rejected.set(index, true);
    } else if (match.dependsOnBits()) {
      matches = index < matches.length ? matches : Arrays.copyOf(matches, index + 1 + index / 2);
      matches[index] = match;
    }
  }

  private @Nullable Match examine(Archetype archetype) {
    if (archetype.isMeta
        || (archetype.isPrefab && !terms.prefabs())
        || (archetype.isDisabled && !terms.disabled())
        || present(archetype, terms.all()) < terms.all().size()) {
      return null;
    }
    int[] none = masks(archetype, terms.none());
    int[] any = masks(archetype, terms.any());
    int anyPresent = present(archetype, terms.any());
    boolean excluded = present(archetype, terms.none()) > none.length;
    if (excluded || (!terms.any().isEmpty() && anyPresent == 0)) {
      return null;
    }
    return new Match(masks(archetype, terms.all()), anyPresent > any.length ? NO_MASKS : any, none);
  }

  private static int present(Archetype archetype, List<StoredType> types) {
    int count = 0;
    for (StoredType type : types) {
      count += archetype.columnOf(type) == Archetype.ABSENT ? 0 : 1;
    }
    return count;
  }

  private static int[] masks(Archetype archetype, List<StoredType> types) {
    if (archetype.masks == 0) {
      return NO_MASKS;
    }
    return types.stream()
        .mapToInt(archetype::columnOf)
        .filter(column -> column != Archetype.ABSENT)
        .map(column -> archetype.maskOf[column])
        .filter(mask -> mask != Archetype.ABSENT)
        .toArray();
  }
}
