package dev.chunkscope.analysis.usage;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.BufferLengthsData;
import dev.chunkscope.component.ComponentKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The buffers of one type, over all the archetypes whose source gives their lengths.
 *
 * @param archetypes those with entities that have the buffer
 * @param lengths all their buffers in one histogram
 * @param complete whether every one of the archetypes gave its lengths
 */
public record BufferUsage(List<ArchetypeInfo> archetypes, BufferLengths lengths, boolean complete) {
  /** Every buffer type of which some lengths are known, by name. */
  public static List<BufferUsage> of(Census census) {
    Map<TypeInfo, List<ArchetypeInfo>> holders = new LinkedHashMap<>();
    Map<TypeInfo, List<BufferLengths>> known = new HashMap<>();
    for (ArchetypeInfo archetype : census.archetypes()) {
      for (TypeInfo type : archetype.types()) {
        if (type.is(ComponentKind.BUFFER) && archetype.chunks() > 0) {
          holders.computeIfAbsent(type, _ -> new ArrayList<>()).add(archetype);
        }
      }
      for (BufferLengths lengths : archetype.buffers()) {
        if (!lengths.groups().isEmpty()) {
          known.computeIfAbsent(lengths.type(), _ -> new ArrayList<>()).add(lengths);
        }
      }
    }
    List<BufferUsage> usages = new ArrayList<>();
    holders.forEach(
        (type, archetypes) -> {
          List<BufferLengths> parts = known.getOrDefault(type, List.of());
          if (!parts.isEmpty()) {
            List<BufferLengths.Group> groups =
                parts.stream().flatMap(part -> part.groups().stream()).toList();
            usages.add(
                new BufferUsage(
                    List.copyOf(archetypes),
                    new BufferLengthsData(type, groups),
                    parts.size() == archetypes.size()));
          }
        });
    usages.sort(Comparator.comparing(usage -> usage.type().name()));
    return List.copyOf(usages);
  }

  public TypeInfo type() {
    return lengths.type();
  }

  public int inlineCapacity() {
    return type().inlineCapacity().getAsInt();
  }

  public int elementBytes() {
    return type().size().getAsInt();
  }

  /** The number of buffers. */
  public long buffers() {
    return lengths.groups().stream().mapToLong(BufferLengths.Group::count).sum();
  }

  /** The buffers whose elements are in their chunk. */
  public long inline() {
    return buffers() - spilled();
  }

  public long spilled() {
    return lengths.spilled();
  }

  public long stranded() {
    return lengths.stranded();
  }

  public long heapBytes() {
    return lengths.heapBytes();
  }

  /** Inline space that holds no element: all of a spilled buffer's, and the rest of the others'. */
  public long idleInlineBytes() {
    long idle = 0;
    for (BufferLengths.Group group : lengths.groups()) {
      idle += group.count() * (inlineCapacity() - (group.spilled() ? 0 : group.length()));
    }
    return idle * elementBytes();
  }

  /** How many buffers have each length. */
  public SortedMap<Integer, Long> histogram() {
    SortedMap<Integer, Long> counts = new TreeMap<>();
    lengths.groups().forEach(group -> counts.merge(group.length(), group.count(), Long::sum));
    return counts;
  }

  public int median() {
    return percentile(50);
  }

  public int p95() {
    return percentile(95);
  }

  public int longest() {
    return lengths.groups().getLast().length();
  }

  /** The least length that at least this share of the buffers does not exceed. */
  private int percentile(int percent) {
    long wanted = Math.ceilDiv(buffers() * percent, 100);
    for (BufferLengths.Group group : lengths.groups()) {
      wanted -= group.count();
      if (wanted <= 0) {
        return group.length();
      }
    }
    return longest();
  }
}
