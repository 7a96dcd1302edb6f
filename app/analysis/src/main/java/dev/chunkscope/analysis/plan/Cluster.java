package dev.chunkscope.analysis.plan;

import dev.chunkscope.analysis.columns.CapacitySteps;
import dev.chunkscope.analysis.columns.SegmentSizes;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Archetypes that differ only in tags which a plan may change. They merge with no others. */
final class Cluster {
  /** Segments that have the same columns. */
  static final class Segments {
    /** All the columns but those of {@link Cluster#buffers}. */
    final int[] columns;

    final SegmentSizes sizes;

    private Segments(int[] columns, SegmentSizes sizes) {
      this.columns = columns;
      this.sizes = sizes;
    }
  }

  /** The cap that its types put on a chunk's capacity. */
  final int cap;

  /** The numbers of its buffers among the candidates. */
  final int[] buffers;

  /** The switches that reach it. */
  final BitSet switches = new BitSet();

  private final Numbers numbers;
  private final int[] fixedColumns;
  private final List<TypeInfo> unshareable;
  private final List<Member> members = new ArrayList<>();
  private int segmentCount;

  /** One archetype. */
  private static final class Member {
    final List<Numbers.Tag> tags;

    /** By segment. */
    final long[] entities;

    /** By segment: a key for each type that may be unshared, then one for all other values. */
    final long[][] valueKeys;

    Member(List<Numbers.Tag> tags, long[] entities, long[][] valueKeys) {
      this.tags = tags;
      this.entities = entities;
      this.valueKeys = valueKeys;
    }
  }

  Cluster(ArchetypeInfo first, Numbers numbers) {
    this.numbers = numbers;
    List<TypeInfo> types = first.types();
    cap = CapacitySteps.capOf(types);
    buffers = types.stream().mapToInt(numbers::ofBuffer).filter(number -> number >= 0).toArray();
    fixedColumns =
        types.stream()
            .filter(type -> numbers.ofBuffer(type) < 0)
            .mapToInt(type -> type.bytesPerEntity().getAsInt())
            .filter(bytes -> bytes > 0)
            .toArray();
    unshareable = first.sharedTypes().stream().filter(it -> numbers.ofUnshare(it) >= 0).toList();
    unshareable.forEach(type -> switches.set(numbers.ofUnshare(type)));
  }

  void add(ArchetypeInfo archetype) {
    List<Numbers.Tag> tags = new ArrayList<>();
    for (TypeInfo type : archetype.types()) {
      if (type.is(ComponentKind.TAG)) {
        numbers.ofTag(type).ifPresent(tags::add);
      }
    }
    tags.forEach(tag -> tag.switches().forEach(switches::set));
    int[] places = archetype.sharedTypes().stream().mapToInt(unshareable::indexOf).toArray();
    long[] entities = new long[archetype.segments().getAsInt()];
    long[][] keys = new long[entities.length][unshareable.size() + 1];
    for (int segment = 0; segment < entities.length; segment++) {
      entities[segment] = archetype.entitiesInSegment(segment);
      List<Integer> ids = archetype.sharedValuesOf(segment);
      for (int i = 0; i < places.length; i++) {
        keys[segment][places[i] < 0 ? unshareable.size() : places[i]] += key(-1L - ids.get(i));
      }
    }
    members.add(new Member(tags, entities, keys));
    segmentCount += entities.length;
  }

  /** The work of one {@link #segmentsWith}. */
  int size() {
    return segmentCount;
  }

  /** Its segments once these switches are on, by how many components replace tags. */
  List<Segments> segmentsWith(BitSet on) {
    int[] stillShared =
        IntStream.rangeClosed(0, unshareable.size())
            .filter(
                at -> at == unshareable.size() || !on.get(numbers.ofUnshare(unshareable.get(at))))
            .toArray();
    Map<Integer, Map<Long, Long>> entitiesByKey = new HashMap<>();
    for (Member member : members) {
      long tagKey = 0;
      long values = 0;
      for (Numbers.Tag tag : member.tags) {
        if (tag.oneValue() >= 0 && on.get(tag.oneValue())) {
          values |= 1L << tag.oneValue();
        } else if (tag.enableable() < 0 || !on.get(tag.enableable())) {
          tagKey += key(tag.number() + 1L);
        }
      }
      Map<Long, Long> entities =
          entitiesByKey.computeIfAbsent(Long.bitCount(values), _ -> new HashMap<>());
      for (int segment = 0; segment < member.entities.length; segment++) {
        long key = tagKey + key(key(values));
        for (int at : stillShared) {
          key += member.valueKeys[segment][at];
        }
        entities.merge(key, member.entities[segment], Long::sum);
      }
    }
    List<Segments> all = new ArrayList<>();
    entitiesByKey.forEach(
        (values, entities) -> {
          long[] sizes = entities.values().stream().mapToLong(Long::longValue).toArray();
          all.add(new Segments(columnsWith(on, values), new SegmentSizes(sizes)));
        });
    return all;
  }

  private int[] columnsWith(BitSet on, int values) {
    int[] columns = Arrays.copyOf(fixedColumns, fixedColumns.length + unshareable.size() + values);
    int at = fixedColumns.length;
    for (TypeInfo type : unshareable) {
      columns[at++] = on.get(numbers.ofUnshare(type)) ? type.size().getAsInt() : 0;
    }
    Arrays.fill(columns, at, columns.length, Change.OneValue.VALUE_BYTES);
    return columns;
  }

  /** Spreads a number over 64 bits, so that the sum of some keys stands for their set. */
  private static long key(long number) {
    long mixed = (number ^ (number >>> 32)) * 0x9e3779b97f4a7c15L;
    mixed = (mixed ^ (mixed >>> 29)) * 0xbf58476d1ce4e5b9L;
    return mixed ^ (mixed >>> 32);
  }
}
