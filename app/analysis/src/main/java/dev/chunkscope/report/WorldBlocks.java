package dev.chunkscope.report;

import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.figure.FillSteps;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.analysis.notes.WorldNotes;
import dev.chunkscope.analysis.treemap.Treemap;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Table;
import dev.chunkscope.report.page.Table.Cell;
import dev.chunkscope.report.page.Tone;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;

/** The parts of a page that give one world's figures. */
final class WorldBlocks {

  private static final int MAX_TYPES_LISTED = 40;

  /** A row of the table: one archetype, or several added up. */
  private record Row(String name, Totals totals, Optional<ArchetypeInfo> archetype) {
    String text(Function<ArchetypeInfo, String> text) {
      return archetype.map(text).orElse("");
    }

    String figure(Figure figure) {
      return archetype
          .map(figure::text)
          .orElse(figure.isOfOneArchetype() ? "" : figure.text(totals));
    }
  }

  private final Selection world;
  private final Totals totals;
  private final Ledger ledger;
  private final Medium medium;

  WorldBlocks(Selection world, Medium medium) {
    this.world = world;
    this.medium = medium;
    totals = world.totals();
    ledger = world.ledger();
  }

  Block title() {
    long frame = world.census().frame();
    return new Block.Title(
        world.census().name(),
        "%s in %s and %s, %s%s%s"
            .formatted(
                Units.count(totals.entities(), "entity"),
                Units.count(totals.archetypes(), "archetype"),
                Units.count(totals.chunks(), "chunk"),
                Units.bytes(ledger.total()),
                frame == 0 ? "" : ", at frame " + Units.count(frame),
                world.isFiltered() ? ", matching " + world.filter().text() : ""));
  }

  Block tiles() {
    List<Block.Tile> tiles = new ArrayList<>();
    tiles.add(
        tile(
            Figure.TOTAL.title(),
            ledger.total(),
            "in "
                + Units.count(totals.chunks(), "chunk")
                + (ledger.total() > totals.allocatedBytes() ? " and outside them" : "")));
    for (Cause.Group group : Cause.Group.values()) {
      long bytes = ledger.bytes(group);
      if (bytes > 0 || group != Cause.Group.UNKNOWN) {
        tiles.add(
            tile(group.label(), bytes, Formats.percentOf(bytes, ledger.total()) + " of the total"));
      }
    }
    tiles.add(
        new Block.Tile(Figure.FILL.title(), Figure.FILL.text(totals), "of the slots", Tone.PLAIN));
    return new Block.Tiles(tiles);
  }

  private static Block.Tile tile(String label, long bytes, String detail) {
    return new Block.Tile(label, Units.bytes(bytes), detail, Tone.PLAIN);
  }

  List<Block> memory() {
    List<Block> blocks = new ArrayList<>(new LedgerBlocks(medium).of(ledger));
    if (medium.rich() && ledger.total() > 0) {
      blocks.add(
          1,
          LedgerBlocks.treemap(
              Treemap.of(
                  world.diagnosis().ledger(), world.names(), world.archetypes(), world.outside())));
    }
    if (medium.rich() && !world.past().isEmpty()) {
      blocks.add(
          LedgerBlocks.timeline(
              Stream.concat(world.past().stream(), Stream.of(world.census())).toList()));
    }
    WorldNotes.onEntityCap(ledger)
        .filter(_ -> WorldNotes.onOwnCap(world.diagnosis()).isEmpty())
        .ifPresent(note -> blocks.add(new Block.Paragraph(note)));
    long pooled = Figure.POOLED.of(world.census()).orElseThrow();
    if (pooled > 0) {
      blocks.add(
          new Block.Paragraph(
              "Beside the total, the world keeps "
                  + Units.bytes(pooled)
                  + " of freed chunks for reuse."));
    }
    return blocks;
  }

  List<Block> archetypes(String heading) {
    List<Block> blocks = new ArrayList<>(List.of(new Block.Heading(heading)));
    if (world.archetypes().isEmpty()) {
      blocks.add(new Block.Paragraph(world.isFiltered() ? "None matches the filter." : "None."));
      return blocks;
    }
    List<FillSteps.Step> fill = medium.rich() ? FillSteps.of(world.archetypes()) : List.of();
    if (!fill.isEmpty()) {
      blocks.add(fillChart(fill));
    }
    blocks.add(table());
    return blocks;
  }

  private Table table() {
    List<Row> rows = new ArrayList<>();
    List<ArchetypeInfo> systems = new ArrayList<>();
    for (ArchetypeInfo archetype : world.archetypes()) {
      if (ArchetypeNames.isOfSystems(archetype) && !world.isFiltered()) {
        systems.add(archetype);
      } else {
        rows.add(
            new Row(world.names().nameOf(archetype), archetype.totals(), Optional.of(archetype)));
      }
    }
    if (!systems.isEmpty()) {
      rows.add(new Row(ArchetypeNames.SYSTEMS, Totals.of(systems), Optional.empty()));
    }
    rows.sort(Comparator.comparingLong(row -> -WorldLedger.totalBytes(row.totals)));
    int shown = Math.min(medium.rows(), rows.size());
    if (world.archetypes().size() > 1) {
      rows.addFirst(new Row("All archetypes", totals, Optional.empty()));
      shown++;
    }
    Table.Of<Row> table =
        new Table.Of<>(rows, shown)
            .cells("Archetype", row -> Cell.words(row.name).withDetail(row.text(this::contents)));
    add(table, Figure.ENTITIES, Figure.CHUNKS, Figure.CAPACITY, Figure.SEGMENTS);
    table.cells(Figure.FILL.title(), row -> fillOf(row.totals));
    add(table, Figure.TOTAL, Figure.UNUSED);
    if (totals.spilledBuffers() > 0) {
      add(table, Figure.SPILLED_BYTES);
    }
    if (!world.diagnosis().findings().isEmpty()) {
      table.cells("Verdict", row -> Cell.words(row.text(this::verdict)).withTone(Tone.BAD));
    }
    return (medium.rich() ? table : table.words("Id", row -> row.text(ArchetypeInfo::id))).build();
  }

  private static void add(Table.Of<Row> table, Figure... figures) {
    for (Figure figure : figures) {
      table.numbers(figure.title(), row -> row.figure(figure));
    }
  }

  static Cell fillOf(Totals totals) {
    OptionalDouble fill = Figure.fill(totals);
    return Cell.number(Formats.percent(fill)).withMeter(fill.orElse(-1));
  }

  private String verdict(ArchetypeInfo archetype) {
    return world.diagnosis().verdictOf(archetype).map(RuleId::verdict).orElse("");
  }

  private String contents(ArchetypeInfo archetype) {
    StringJoiner types = new StringJoiner(", ");
    for (TypeInfo type : archetype.types().stream().limit(MAX_TYPES_LISTED).toList()) {
      int bytes = type.bytesPerEntity().orElse(0);
      String shared = type.is(ComponentKind.SHARED) ? " (shared)" : "";
      types.add(world.names().nameOf(type) + (bytes > 0 ? " " + Units.bytes(bytes) : shared));
    }
    if (archetype.types().size() > MAX_TYPES_LISTED) {
      types.add("and " + (archetype.types().size() - MAX_TYPES_LISTED) + " more");
    }
    return types + " #" + archetype.id();
  }

  private static Block fillChart(List<FillSteps.Step> steps) {
    return Block.Chart.scaled(
        "How full the chunks are",
        "The number of chunks at each fill.",
        steps.stream()
            .map(
                step ->
                    new Block.Column(
                        "to " + Formats.percent(step.to()),
                        Units.count(step.chunks()),
                        (double) step.chunks(),
                        Tone.PLAIN))
            .toList());
  }

  /** What the source says of its figures, and which rules had too few of them. */
  List<Block> notes() {
    List<Block> blocks = new ArrayList<>();
    if (world.census().baked()) {
      blocks.add(
          new Block.Paragraph(
              "This is a scene as baked, before play. To price a prefab's instances, use whatif --spawn."));
    }
    WorldNotes.of(world.diagnosis()).forEach(note -> blocks.add(new Block.Paragraph(note)));
    if (!blocks.isEmpty()) {
      blocks.addFirst(new Block.Heading("Notes"));
    }
    return blocks;
  }
}
