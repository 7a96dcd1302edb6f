package dev.chunkscope.ui.chunks;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.state.AnalysedCensus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.StringJoiner;

/**
 * Some chunks as a row of cells, cut into bands: one for each of the largest archetypes, and one
 * for all the rest. It is made in the background.
 */
final class ChunkMapModel {
  /** Cells from {@code first} on, under one heading. */
  record Band(String title, String figures, int first, int cells) {}

  /** Beyond this many, a heading for each archetype would turn the picture into a list. */
  private static final int MAX_BANDS = 24;

  private final AnalysedCensus analysed;
  private final List<Band> bands = new ArrayList<>();
  private final List<ArchetypeInfo> owners = new ArrayList<>();
  private final Map<String, Integer> firstCells = new HashMap<>();
  private final int[] chunks;

  /** Maps the chunks of some archetypes, or only those that hold a value. */
  ChunkMapModel(AnalysedCensus analysed, List<ArchetypeInfo> archetypes, OptionalInt onlyValue) {
    this.analysed = analysed;

    chunks = new int[archetypes.stream().mapToInt(ArchetypeInfo::chunks).sum()];
    List<ArchetypeInfo> largestFirst =
        archetypes.stream()
            .sorted(Comparator.comparingInt(ArchetypeInfo::chunks).reversed())
            .toList();
    int firstOfRest = 0;
    int rest = 0;
    for (ArchetypeInfo archetype : largestFirst) {
      int first = size();
      addCells(archetype, onlyValue);
      if (size() > first) {
        firstCells.put(archetype.id(), first);
        if (bands.size() < MAX_BANDS) {
          bands.add(bandOf(archetype, first));
          firstOfRest = size();
        } else {
          rest++;
        }
      }
    }
    if (rest > 0) {
      int cells = size() - firstOfRest;
      String title = Units.count(rest, "more archetype");
      bands.add(new Band(title, Units.count(cells, "chunk"), firstOfRest, cells));
    }
  }

  List<Band> bands() {
    return bands;
  }

  int size() {
    return owners.size();
  }

  ArchetypeInfo archetypeOf(int cell) {
    return owners.get(cell);
  }

  int chunkOf(int cell) {
    return chunks[cell];
  }

  /** The cell of a chunk, or of the archetype's nearest chunk; -1 if it has none on the map. */
  int cellOf(String archetypeId, int chunk) {
    int cell = firstCells.getOrDefault(archetypeId, -1);
    while (cell >= 0
        && chunks[cell] < chunk
        && cell + 1 < size()
        && owners.get(cell + 1).equals(owners.get(cell))) {
      cell++;
    }
    return cell;
  }

  String describe(int cell) {
    ArchetypeInfo archetype = archetypeOf(cell);
    int chunk = chunkOf(cell);
    StringJoiner lines = new StringJoiner("\n");
    lines.add(analysed.names().nameOf(archetype) + ", chunk " + Units.count(chunk));
    lines.add(
        Units.count(archetype.entitiesIn(chunk), "entity")
            + (archetype.capacity().isPresent() ? " of " + archetype.capacity().getAsInt() : ""));
    for (SharedValue value : valuesOf(analysed.census(), archetype, chunk)) {
      lines.add(analysed.nameOf(value));
    }
    if (archetype.spillsIn(chunk) > 0) {
      lines.add(Units.count(archetype.spillsIn(chunk), "spilled buffer"));
    }
    return lines.toString();
  }

  /** A chunk's shared values; none where the source does not tell them. */
  static List<SharedValue> valuesOf(Census census, ArchetypeInfo archetype, int chunk) {
    return valueIds(archetype, chunk).stream().map(census::sharedValue).toList();
  }

  static List<Integer> valueIds(ArchetypeInfo archetype, int chunk) {
    return archetype.segments().isEmpty()
        ? List.of()
        : archetype.sharedValuesOf(archetype.segmentOf(chunk));
  }

  private void addCells(ArchetypeInfo archetype, OptionalInt onlyValue) {
    for (int chunk = 0; chunk < archetype.chunks(); chunk++) {
      if (onlyValue.isEmpty() || valueIds(archetype, chunk).contains(onlyValue.getAsInt())) {
        chunks[size()] = chunk;
        owners.add(archetype);
      }
    }
  }

  private Band bandOf(ArchetypeInfo archetype, int first) {
    int cells = size() - first;
    OptionalDouble fill = Figure.fill(archetype.totals());
    String all = Units.count(archetype.chunks(), "chunk");
    String figures =
        cells < archetype.chunks()
            ? Units.count(cells) + " of " + all
            : all + (fill.isPresent() ? " · " + Formats.percent(fill) + " full" : "");
    return new Band(analysed.names().nameOf(archetype), figures, first, cells);
  }
}
