package dev.chunkscope.census.build;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.ChunkLayout;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What follows from an archetype's types alone. It never changes, so a live world works it out once
 * and shares it between censuses.
 */
public final class ArchetypeShape {
  private static final long FNV_BASIS = 0xcbf29ce484222325L;
  private static final long FNV_PRIME = 0x100000001b3L;

  final ChunkRules rules;
  final List<TypeInfo> types;
  final List<TypeInfo> sharedTypes;
  private final String id;
  private final @Nullable ChunkLayout layout;

  /** Works the shape out. Types that take space must be in column order. */
  public ArchetypeShape(ChunkRules rules, List<? extends TypeInfo> types) {
    this.rules = rules;
    this.types = List.copyOf(types);
    List<TypeInfo> shared = new ArrayList<>();
    int[] sizes = new int[types.size()];
    int cap = ChunkRules.NO_CAP;
    boolean sized = true;
    for (int column = 0; column < sizes.length; column++) {
      TypeInfo type = this.types.get(column);
      OptionalInt bytes = type.bytesPerEntity();
      sized &= bytes.isPresent();
      sizes[column] = bytes.orElse(0);
      cap = Math.min(cap, type.maxPerChunk().orElse(cap));
      if (type.is(ComponentKind.SHARED)) {
        shared.add(type);
      }
    }
    sharedTypes = List.copyOf(shared);
    id = idOf(keyOf(this.types));
    layout = sized ? rules.layOut(cap, sizes) : null;
  }

  /** The number that the id of an archetype with these types spells. */
  public static long keyOf(List<? extends TypeInfo> types) {
    long key = FNV_BASIS;
    for (TypeInfo type : types) {
      key += hashOf(type); // A sum, so that the order of the types does not matter.
    }
    return key;
  }

  /** The id of the archetype with this {@linkplain #keyOf key}. */
  public static String idOf(long key) {
    return HexFormat.of().toHexDigits(key);
  }

  /** The archetype's id. */
  public String id() {
    return id;
  }

  /** The layout, if every size is known. Its capacity is 0 if no entity fits. */
  public Optional<ChunkLayout> layout() {
    return Optional.ofNullable(layout);
  }

  /** Says that no entity of this archetype fits a chunk, with its types, the largest first. */
  public String whyNothingFits() {
    StringJoiner sizes = new StringJoiner(", ");
    types.stream()
        .sorted(Comparator.comparingInt(type -> -type.bytesPerEntity().orElse(0)))
        .forEach(
            type ->
                sizes.add(type.name() + " " + Units.count(type.bytesPerEntity().orElse(0)) + " B"));
    sizes.add("entity id " + Units.count(rules.entityIdBytes()) + " B");
    return ("An entity with these types does not fit a chunk: %s. Padded, its columns need %s B of"
            + " the %s B there are. Shrink a type or an inline capacity, or move data to a blob.")
        .formatted(
            sizes,
            Units.count(layout().orElseThrow().bodyBytesFor(1)),
            Units.count(rules.bodyBytes()));
  }

  boolean has(Role role) {
    for (TypeInfo type : types) {
      if (TypeData.from(type).role() == role) {
        return true;
      }
    }
    return false;
  }

  private static long hashOf(TypeInfo type) {
    long hash = hashOf(FNV_BASIS, type.name());
    hash = hashOf(hash * FNV_PRIME, type.kind().map(ComponentKind::name).orElse(""));
    // FNV mixes its last characters poorly, and sums of similar names would collide.
    hash = (hash ^ (hash >>> 32)) * 0x9e3779b97f4a7c15L;
    return hash ^ (hash >>> 29);
  }

  private static long hashOf(long start, String text) {
    long hash = start;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * FNV_PRIME;
    }
    return hash;
  }
}
