package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.census.build.SharedValueData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world before and after some changes. */
public final class Prediction {
  private final Census before;
  private final List<Change> changes;
  private final Replacement replacement;
  private final List<SharedValue> newValues;
  private final List<String> notes;
  private final Totals touchedBefore;
  private final Totals touchedAfter;
  private @Nullable Census after;

  Prediction(
      Census before,
      List<? extends Change> changes,
      Replacement replacement,
      List<SharedValue> newValues,
      List<String> notes) {
    this.before = before;
    this.changes = List.copyOf(changes);
    this.replacement = replacement;
    this.newValues = newValues;
    this.notes = notes.stream().distinct().toList();
    touchedBefore = Totals.of(replacement.gone().values());
    touchedAfter = Totals.of(replacement.made().values());
  }

  /** The bytes that savings are counted in: allocated plus heap. */
  public static long footprint(Totals totals) {
    return totals.allocatedBytes() + totals.heapBufferBytes();
  }

  public List<Change> changes() {
    return changes;
  }

  public Census before() {
    return before;
  }

  /** The changed world. It has no empty archetypes, and no activity, which cannot be predicted. */
  public synchronized Census after() {
    if (after == null) {
      after = assemble();
    }
    return after;
  }

  /** The present figures of the archetypes that the changes touch. */
  public Totals touchedBefore() {
    return touchedBefore;
  }

  /** The figures of the archetypes that take their place. */
  public Totals touchedAfter() {
    return touchedAfter;
  }

  /** What the changes take off allocated plus heap bytes; negative if they add to them. */
  public long savesBytes() {
    return footprint(touchedBefore) - footprint(touchedAfter);
  }

  /** The part of the saving that compacting the touched archetypes would give by itself. */
  public long compactionBytes() {
    long holes = touchedBefore.holeChunks().orElse(0) * before.rules().chunkBytes();
    return Math.clamp(savesBytes(), 0, holes);
  }

  /** What the prediction includes or leaves out, as sentences. */
  public List<String> notes() {
    return notes;
  }

  private Census assemble() {
    List<ArchetypeInfo> archetypes = new ArrayList<>();
    for (ArchetypeInfo archetype : before.archetypes()) {
      if (archetype.chunks() > 0 && !replacement.gone().containsKey(archetype.id())) {
        archetypes.add(archetype);
      }
    }
    archetypes.addAll(replacement.made().values());
    Map<Integer, TypeInfo> held = new HashMap<>();
    for (ArchetypeInfo archetype : archetypes) {
      for (int segment = 0; segment < archetype.segments().orElse(0); segment++) {
        List<Integer> ids = archetype.sharedValuesOf(segment);
        for (int i = 0; i < ids.size(); i++) {
          held.put(ids.get(i), archetype.sharedTypes().get(i));
        }
      }
    }
    List<SharedValue> values = new ArrayList<>();
    for (SharedValue value :
        Stream.concat(before.sharedValues().stream(), newValues.stream()).toList()) {
      TypeInfo type = held.get(value.id());
      if (type != null) {
        values.add(new SharedValueData(value.id(), type, value.text(), value.mutated()));
      }
    }
    return CensusBuilder.like(before)
        .activity(List.of())
        .archetypes(archetypes)
        .sharedValues(values)
        .build();
  }
}
