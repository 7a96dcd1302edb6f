package dev.chunkscope.analysis.treemap;

import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.StringJoiner;

/**
 * One rectangle of a treemap: an archetype, a family, those too small to see, or what a world holds
 * outside its archetypes.
 *
 * @param archetypes those that it stands for, largest first
 * @param parts the tiles into which it is divided; none if it is drawn whole
 */
public record Tile(
    String name, List<ArchetypeInfo> archetypes, Totals totals, Ledger ledger, List<Tile> parts) {

  public long bytes() {
    return ledger.total();
  }

  /** Its name, its figures and its causes, a line each. */
  public String describe() {
    StringJoiner lines = new StringJoiner("\n").add(name + ": " + Units.bytes(bytes()));
    if (!archetypes.isEmpty()) {
      lines.add(
          Units.count(totals.entities(), "entity")
              + " in "
              + Units.count(totals.chunks(), "chunk"));
    }
    for (Cause cause : ledger.visible()) {
      lines.add(cause.label() + ": " + Units.bytes(ledger.bytes(cause)));
    }
    return lines.toString();
  }
}
