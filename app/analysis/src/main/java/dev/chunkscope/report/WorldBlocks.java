package dev.chunkscope.report;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.OutsideMemory;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Table;
import dev.chunkscope.report.page.Table.Cell;
import dev.chunkscope.report.page.Tone;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The parts of a page that give one world's figures. */
final class WorldBlocks {
  private static final int FILL_BANDS = 10;
  private static final int MOST_TYPES_LISTED = 40;

  /** A row of the table: one archetype, or the total of them all. */
  private record Row(String name, Totals totals, Optional<ArchetypeInfo> archetype) {
    String text(Function<ArchetypeInfo, String> text) {
      return archetype.map(text).orElse("");
    }

    String figure(Function<ArchetypeInfo, OptionalInt> figure) {
      return text(it -> Formats.of(Formats.widen(figure.apply(it)), Units::count));
    }
  }

  private final Selection world;
  private final Totals totals;
  private final Medium medium;

  WorldBlocks(Selection world, Medium medium) {
    this.world = world;
    this.medium = medium;
    totals = world.totals();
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
                ByteBars.sizeOf(totals),
                frame == 0 ? "" : ", at frame " + Units.count(frame),
                world.isFiltered() ? ", matching " + world.filter().text() : ""));
  }

  Block tiles() {
    String slots = Figure.UNUSED_SLOTS.text(totals);
    return new Block.Tiles(
        List.of(
            tile(Figure.ALLOCATED, "in " + Units.count(totals.chunks(), "chunk")),
            tile(Figure.USED, "by " + Units.count(totals.entities(), "entity")),
            tile(Figure.UNUSED, "free slots: " + slots),
            new Block.Tile(
                "Fill", Formats.percent(Figure.fill(totals)), "of the slots", Tone.PLAIN),
            tile(
                Figure.SPILLED_BYTES,
                "in " + Units.count(totals.spilledBuffers(), "spilled buffer"))));
  }

  private Block.Tile tile(Figure figure, String detail) {
    return new Block.Tile(figure.title(), figure.text(totals), detail, Tone.PLAIN);
  }

  List<Block> memory() {
    List<Block> blocks = new ArrayList<>();
    blocks.add(ByteBars.of(totals));
    OutsideMemory outside = world.census().outside();
    StringJoiner held = new StringJoiner(", ", "The world also holds ", ".").setEmptyValue("");
    holding(held, outside.blobs(), "blob", outside.blobBytes());
    holding(held, outside.nativeLists(), "native list", outside.nativeListBytes());
    long pooled = outside.pooledChunks();
    holding(held, pooled, "pooled chunk", pooled * world.census().rules().chunkBytes());
    if (held.length() > 0) {
      blocks.add(new Block.Paragraph(held.toString()));
    }
    return blocks;
  }

  private static void holding(StringJoiner held, long count, String noun, long bytes) {
    if (count > 0) {
      held.add(Units.count(count, noun) + " (" + Units.bytes(bytes) + ")");
    }
  }

  List<Block> archetypes(String heading) {
    List<Block> blocks = new ArrayList<>(List.of(new Block.Heading(heading)));
    if (world.archetypes().isEmpty()) {
      blocks.add(new Block.Paragraph(world.isFiltered() ? "None matches the filter." : "None."));
      return blocks;
    }
    if (medium.rich() && totals.unusedSlots().isPresent()) {
      blocks.add(fillChart());
    }
    blocks.add(table());
    return blocks;
  }

  private Table table() {
    List<Row> rows = new ArrayList<>();
    if (world.archetypes().size() > 1) {
      rows.add(new Row("Total", totals, Optional.empty()));
    }
    int shown = rows.size() + Math.min(medium.rows(), world.archetypes().size());
    for (ArchetypeInfo archetype : world.archetypes()) {
      rows.add(
          new Row(world.names().nameOf(archetype), archetype.totals(), Optional.of(archetype)));
    }
    Table.Of<Row> table =
        new Table.Of<>(rows, shown)
            .cells("Archetype", row -> Cell.words(row.name).withDetail(row.text(this::contents)));
    add(table, Figure.ENTITIES, Figure.CHUNKS);
    table.numbers("Capacity", row -> row.figure(ArchetypeInfo::capacity));
    table.numbers("Segments", row -> row.figure(ArchetypeInfo::segments));
    table.cells("Fill", row -> fillOf(row.totals));
    add(table, Figure.ALLOCATED, Figure.UNUSED);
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
      table.numbers(figure.title(), row -> figure.text(row.totals));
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
    for (TypeInfo type : archetype.types().stream().limit(MOST_TYPES_LISTED).toList()) {
      int bytes = type.bytesPerEntity().orElse(0);
      String shared = type.is(ComponentKind.SHARED) ? " (shared)" : "";
      types.add(world.names().nameOf(type) + (bytes > 0 ? " " + Units.bytes(bytes) : shared));
    }
    if (archetype.types().size() > MOST_TYPES_LISTED) {
      types.add("and " + (archetype.types().size() - MOST_TYPES_LISTED) + " more");
    }
    return types + " #" + archetype.id();
  }

  private Block fillChart() {
    long[] chunks = new long[FILL_BANDS];
    for (ArchetypeInfo archetype : world.archetypes()) {
      for (int chunk = 0; chunk < archetype.chunks(); chunk++) {
        long band =
            (archetype.entitiesIn(chunk) * (long) FILL_BANDS - 1)
                / archetype.capacity().orElseThrow();
        chunks[Math.clamp(band, 0, FILL_BANDS - 1)]++;
      }
    }
    List<Block.Column> columns = new ArrayList<>();
    for (int band = 0; band < FILL_BANDS; band++) {
      String label = band * 100 / FILL_BANDS + "–" + (band + 1) * 100 / FILL_BANDS + "%";
      columns.add(new Block.Column(label, Units.count(chunks[band]), chunks[band], Tone.PLAIN));
    }
    return Block.Chart.scaled(
        "How full the chunks are", "The number of chunks at each fill.", columns);
  }

  /** What the source says of its figures, and which rules had too few of them. */
  List<Block> notes() {
    List<Block> blocks = new ArrayList<>();
    if (world.census().baked()) {
      blocks.add(
          new Block.Paragraph(
              "This is a scene as baked, before play. To price a prefab's instances, use whatif --spawn."));
    }
    world.census().notes().forEach(note -> blocks.add(new Block.Paragraph(note)));
    world.diagnosis().skipped().stream()
        .collect(
            Collectors.groupingBy(
                Diagnosis.Skipped::reason,
                LinkedHashMap::new,
                Collectors.mapping(it -> it.rule().id(), Collectors.joining(", "))))
        .forEach(
            (reason, rules) ->
                blocks.add(new Block.Paragraph("Skipped " + rules + ": " + reason + ".")));
    if (!blocks.isEmpty()) {
      blocks.addFirst(new Block.Heading("Notes"));
    }
    return blocks;
  }
}
