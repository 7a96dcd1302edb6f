package dev.chunkscope.internal.query;

import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.util.ArrayList;
import java.util.List;

/** The archetypes that a query's types match. It looks at each archetype of the world once. */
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
   * An archetype whose entities can match, and the enable masks that decide which of them do.
   *
   * @param any empty if the archetype satisfies "any" whatever is switched off
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
  record Match(Archetype archetype, int[] all, int[] any, int[] none) {
    boolean dependsOnBits() {
      return all.length + any.length + none.length > 0;
    }
  }

  private static final int[] NO_MASKS = new int[0];

  public final Terms terms;
  final List<String> names;
  private final Store store;
  private final List<Match> matches = new ArrayList<>();
  private int archetypesSeen;

  public Matcher(Store store, Terms terms) {
    this.store = store;
    this.terms = terms;
    names = terms.all().stream().map(type -> type.name).toList();
  }

  List<Match> matches() {
    List<Archetype> archetypes = store.archetypes.all;
    while (archetypesSeen < archetypes.size()) {
      consider(archetypes.get(archetypesSeen++));
    }
    return matches;
  }

  private void consider(Archetype archetype) {
    if (archetype.isMeta
        || (archetype.isPrefab && !terms.prefabs())
        || (archetype.isDisabled && !terms.disabled())
        || present(archetype, terms.all()) < terms.all().size()) {
      return;
    }
    int[] none = masks(archetype, terms.none());
    int[] any = masks(archetype, terms.any());
    int anyPresent = present(archetype, terms.any());
    boolean excluded = present(archetype, terms.none()) > none.length;
    if (!excluded && (terms.any().isEmpty() || anyPresent > 0)) {
      int[] decisive = anyPresent > any.length ? NO_MASKS : any;
      matches.add(new Match(archetype, masks(archetype, terms.all()), decisive, none));
    }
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
