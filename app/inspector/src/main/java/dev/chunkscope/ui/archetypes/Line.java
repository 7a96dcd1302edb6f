package dev.chunkscope.ui.archetypes;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Verdict;
import java.util.List;
import java.util.OptionalLong;

/**
 * One row of the table: a world, a family or an archetype.
 *
 * @param members the archetypes that it stands for
 * @param open whether the rows under it are showing
 */
record Line(
    Key key,
    AnalysedCensus analysed,
    String name,
    Totals totals,
    Ledger ledger,
    List<Verdict> verdicts,
    List<ArchetypeInfo> members,
    int depth,
    boolean open) {

  enum Kind {
    WORLD,
    FAMILY,
    ARCHETYPE
  }

  /** What stays the same about a row from one census to the next. */
  record Key(OpenWorld world, Kind kind, String id) {
    static Key of(OpenWorld world) {
      return new Key(world, Kind.WORLD, "");
    }
  }

  boolean isArchetype() {
    return key.kind() == Kind.ARCHETYPE;
  }

  OptionalLong figure(Figure figure) {
    if (figure == Figure.TOTAL) {
      return OptionalLong.of(ledger.total());
    }
    return isArchetype() ? figure.of(members.getFirst()) : figure.of(totals);
  }
}
