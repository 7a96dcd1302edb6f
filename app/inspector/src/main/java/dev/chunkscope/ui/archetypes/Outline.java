package dev.chunkscope.ui.archetypes;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.OpenWorld;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * What the table is to show. It is immutable, so that its rows can be made in the background.
 *
 * @param flipped the groups that are not as they start: worlds start open, and families closed
 */
record Outline(List<Entry> worlds, boolean empty, boolean families, Set<Line.Key> flipped) {
  record Entry(OpenWorld world, String label, AnalysedCensus analysed) {}

  /** The rows. Worlds keep their order, and what is under each row is sorted. */
  List<Line> lines(Comparator<Line> order) {
    List<Line> lines = new ArrayList<>();
    for (Entry entry : worlds) {
      AnalysedCensus analysed = entry.analysed();
      List<ArchetypeInfo> shown =
          analysed.matching().stream().filter(it -> empty || it.chunks() > 0).toList();
      Line.Key key = Line.Key.of(entry.world());
      boolean open = !flipped.contains(key);
      lines.add(
          new Line(
              key,
              analysed,
              entry.label(),
              analysed.totals(),
              analysed.ledger(),
              List.of(),
              shown,
              0,
              open));
      if (open && families) {
        addFamilies(entry, shown, order, lines);
      } else if (open) {
        addArchetypes(entry, shown, 1, order, lines);
      }
    }
    return lines;
  }

  private void addFamilies(
      Entry entry, List<ArchetypeInfo> shown, Comparator<Line> order, List<Line> lines) {
    List<Line> heads =
        entry.analysed().names().byFamily(shown).stream()
            .map(all -> all.size() == 1 ? lineOf(entry, all.getFirst(), 1) : familyOf(entry, all))
            .sorted(order)
            .toList();
    for (Line head : heads) {
      lines.add(head);
      if (head.open()) {
        addArchetypes(entry, head.members(), 2, order, lines);
      }
    }
  }

  static Line.Key familyKey(OpenWorld world, AnalysedCensus analysed, ArchetypeInfo member) {
    return new Line.Key(world, Line.Kind.FAMILY, analysed.names().familyOf(member).id());
  }

  private Line familyOf(Entry entry, List<ArchetypeInfo> members) {
    Line.Key key = familyKey(entry.world(), entry.analysed(), members.getFirst());
    AnalysedCensus analysed = entry.analysed();
    return new Line(
        key,
        analysed,
        analysed.names().familyOf(members.getFirst()).label(),
        Totals.of(members),
        analysed.diagnosis().ledger().of(members),
        members.stream()
            .flatMap(member -> analysed.verdictsOn(member).stream())
            .distinct()
            .toList(),
        members,
        1,
        flipped.contains(key));
  }

  private static void addArchetypes(
      Entry entry, List<ArchetypeInfo> all, int depth, Comparator<Line> order, List<Line> lines) {
    all.stream().map(it -> lineOf(entry, it, depth)).sorted(order).forEachOrdered(lines::add);
  }

  private static Line lineOf(Entry entry, ArchetypeInfo archetype, int depth) {
    return new Line(
        new Line.Key(entry.world(), Line.Kind.ARCHETYPE, archetype.id()),
        entry.analysed(),
        entry.analysed().names().nameOf(archetype),
        archetype.totals(),
        entry.analysed().diagnosis().ledger().of(archetype),
        entry.analysed().verdictsOn(archetype),
        List.of(archetype),
        depth,
        false);
  }
}
