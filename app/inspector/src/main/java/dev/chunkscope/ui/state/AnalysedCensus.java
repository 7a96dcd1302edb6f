package dev.chunkscope.ui.state;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.filter.Filter;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.analysis.notes.WorldNotes;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.Totals;
import java.util.List;
import java.util.function.UnaryOperator;

/** A census with what every view needs of it worked out. Immutable, and made in the background. */
public final class AnalysedCensus {
  /** The part that does not depend on the filter. */
  private record Study(
      Census taken,
      Census census,
      ArchetypeNames names,
      Diagnosis diagnosis,
      List<String> notes,
      long began,
      long ended) {}

  private final Study study;
  private final Filter filter;
  private final List<ArchetypeInfo> matching;
  private final Totals totals;
  private final Ledger ledger;

  private AnalysedCensus(Study study, Filter filter) {
    this.study = study;
    this.filter = filter;
    matching = filter.select(study.census.archetypes(), study.names);
    totals = Totals.of(matching.stream().filter(archetype -> archetype.chunks() > 0).toList());
    ledger = study.diagnosis.ledger().of(matching).plus(outside());
  }

  public static AnalysedCensus of(Census census, Filter filter) {
    return of(census, UnaryOperator.identity(), filter);
  }

  /** Analyses a census, once {@code explain} has added what a timeline knows. */
  static AnalysedCensus of(Census taken, UnaryOperator<Census> explain, Filter filter) {
    long start = System.nanoTime();
    Census census = explain.apply(taken);
    // A census builds its indexes on first use, which must not fall to the JavaFX thread.
    var _ = census.totals();
    var _ = census.archetype("");
    var _ = census.sharedValues().stream().findFirst().map(census::chunksWith);
    ArchetypeNames names = ArchetypeNames.of(census);
    Diagnosis diagnosis = Diagnosis.of(census, names);

    return new AnalysedCensus(
        new Study(
            taken, census, names, diagnosis, WorldNotes.of(diagnosis), start, System.nanoTime()),
        filter);
  }

  /** The analysis of this census and filter, reusing as much of this one as still holds. */
  AnalysedCensus updated(Census census, UnaryOperator<Census> explain, Filter newFilter) {
    if (!census.equals(taken())) {
      return of(census, explain, newFilter);
    }
    return newFilter.text().equals(filter.text()) ? this : new AnalysedCensus(study, newFilter);
  }

  /** Whether it is too soon for the next one, if analysis is to leave a game most of a core. */
  boolean isFresh() {
    return System.nanoTime() - study.ended < 2 * nanos();
  }

  /** The census as the world gave it. */
  Census taken() {
    return study.taken;
  }

  public Census census() {
    return study.census;
  }

  public ArchetypeNames names() {
    return study.names;
  }

  /** The findings of the whole world, whatever the filter. */
  public Diagnosis diagnosis() {
    return study.diagnosis;
  }

  public List<Verdict> verdictsOn(ArchetypeInfo archetype) {
    return Verdict.on(archetype, study.diagnosis);
  }

  public Filter filter() {
    return filter;
  }

  /** The archetypes that match the filter, empty ones too. */
  public List<ArchetypeInfo> matching() {
    return matching;
  }

  /** The totals of those that match and have entities. */
  public Totals totals() {
    return totals;
  }

  /** The causes of those that match; without a filter, of the whole world. */
  public Ledger ledger() {
    return ledger;
  }

  /** Blobs and native lists, which no filter matches. */
  public Ledger outside() {
    return filter.text().isEmpty() ? study.diagnosis.ledger().outside() : Ledger.EMPTY;
  }

  /** What the figures cover and leave out. */
  public List<String> notes() {
    return study.notes;
  }

  /** How long naming and diagnosing took. */
  public long nanos() {
    return study.ended - study.began;
  }

  /** The name of the archetype with this id, which may be newer than the census. */
  public String nameOfArchetype(String id) {
    return census().archetype(id).map(names()::nameOf).orElse("a new archetype");
  }

  /** A shared value with its type's name, which a record's text starts with already. */
  public String nameOf(SharedValue value) {
    boolean named = value.text().startsWith(value.type().shortName());
    return named ? value.text() : names().nameOf(value.type()) + ": " + value.text();
  }
}
