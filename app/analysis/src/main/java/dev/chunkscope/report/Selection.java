package dev.chunkscope.report;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.filter.Filter;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.usage.SharedUsage;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.build.CensusData;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The part of one world that a report covers.
 *
 * @param archetypes those that the filter picks, by allocated bytes and then id
 * @param totals the figures of those archetypes
 * @param past censuses of earlier frames, oldest first; usually none
 */
public record Selection(
    Diagnosis diagnosis,
    Filter filter,
    List<ArchetypeInfo> archetypes,
    Totals totals,
    List<Census> past) {

  /** All the archetypes that have entities. */
  public static Selection of(Diagnosis diagnosis) {
    return of(diagnosis, Filter.ALL, false);
  }

  public static Selection of(Diagnosis diagnosis, Filter filter, boolean withEmpty) {
    List<ArchetypeInfo> picked =
        filter.select(diagnosis.census().archetypes(), diagnosis.names()).stream()
            .filter(archetype -> withEmpty || archetype.entities() > 0)
            .sorted(
                Comparator.comparingInt(ArchetypeInfo::chunks)
                    .reversed()
                    .thenComparing(ArchetypeInfo::id))
            .toList();
    return new Selection(
        diagnosis,
        filter,
        picked,
        Totals.of(picked),
        CensusData.from(diagnosis.census()).earlier());
  }

  /** The same, with those of a timeline's censuses that lead up to it. */
  public Selection after(List<Census> kept) {
    return new Selection(
        diagnosis,
        filter,
        archetypes,
        totals,
        kept.stream().filter(it -> it.frame() < census().frame()).toList());
  }

  Census census() {
    return diagnosis.census();
  }

  ArchetypeNames names() {
    return diagnosis.names();
  }

  /** The causes of the archetypes that the filter picks; without one, of the whole world. */
  Ledger ledger() {
    return diagnosis.ledger().of(archetypes).plus(outside());
  }

  /** Blobs and native lists, which no filter picks. */
  Ledger outside() {
    return isFiltered() ? Ledger.EMPTY : diagnosis.ledger().outside();
  }

  boolean isFiltered() {
    return !filter.text().isEmpty();
  }

  List<Finding> findings() {
    return concerning(diagnosis.findings(), Finding::archetypes);
  }

  List<SharedUsage> shared() {
    return concerning(SharedUsage.of(census()), SharedUsage::archetypes);
  }

  List<BufferUsage> buffers() {
    return concerning(BufferUsage.of(census()), BufferUsage::archetypes);
  }

  private <T> List<T> concerning(List<T> items, Function<T, List<ArchetypeInfo>> holders) {
    if (!isFiltered()) {
      return items;
    }
    Set<String> ids = archetypes.stream().map(ArchetypeInfo::id).collect(Collectors.toSet());
    return items.stream()
        .filter(item -> holders.apply(item).stream().map(ArchetypeInfo::id).anyMatch(ids::contains))
        .toList();
  }
}
