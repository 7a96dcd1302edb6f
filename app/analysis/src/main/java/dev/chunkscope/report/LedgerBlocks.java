package dev.chunkscope.report;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.ledger.LedgerHistory;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.treemap.Box;
import dev.chunkscope.analysis.treemap.Tile;
import dev.chunkscope.analysis.treemap.Treemap;
import dev.chunkscope.census.Census;
import dev.chunkscope.report.page.Bars;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Table;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The parts of a page that show bytes by cause: bars, their legend, and the treemap. */
final class LedgerBlocks {
  /** The size for which a page's treemap is laid out. It then stretches with the page. */
  private static final Box MAP = new Box(0, 0, 1130, 400);

  private static final int MAX_TIMELINE_STEPS = 120;
  private static final double MIN_LABEL_WIDTH = 70;
  private static final double MIN_LABEL_HEIGHT = 24;
  private static final double MIN_FIGURES_WIDTH = 240;
  private static final double MAP_GAP = 24;

  /** A row of a legend: a group of causes, or one of them. */
  private record Row(Cause.Group group, Optional<Cause> cause) {
    long bytes(Ledger ledger) {
      return cause.map(ledger::bytes).orElseGet(() -> ledger.bytes(group));
    }
  }

  private final Medium medium;

  LedgerBlocks(Medium medium) {
    this.medium = medium;
  }

  /** One bar, over the size and share of each cause. */
  List<Block> of(Ledger ledger) {
    Table.Of<Row> legend =
        legend(ledger.visible())
            .numbers("Size", row -> Units.bytes(row.bytes(ledger)))
            .numbers("Share", row -> Formats.percentOf(row.bytes(ledger), ledger.total()));
    if (medium.rich()) {
      legend.words("", row -> row.cause.map(Cause::definition).orElse(""));
    }
    return List.of(new Bars(List.of(bar("", ledger, ledger.total()))), legend.build());
  }

  /** Two bars on one scale, over what became of each cause. */
  List<Block> of(String beforeLabel, Ledger before, String afterLabel, Ledger after) {
    long scale = Math.max(before.total(), after.total());
    Ledger change = after.minus(before);
    Set<Cause> shown = new HashSet<>(before.visible());
    shown.addAll(after.visible());
    shown.addAll(change.visible());
    return List.of(
        new Bars(List.of(bar(beforeLabel, before, scale), bar(afterLabel, after, scale))),
        legend(shown)
            .numbers(beforeLabel, row -> Units.bytes(row.bytes(before)))
            .numbers(afterLabel, row -> Units.bytes(row.bytes(after)))
            .numbers(
                "Change",
                row ->
                    row.bytes(change) == 0 ? "" : Formats.signed(row.bytes(change), Units::bytes))
            .build());
  }

  /** The total by cause, from the first of these censuses to the last. */
  static Block timeline(List<Census> censuses) {
    long first = censuses.getFirst().frame();
    long frames = censuses.getLast().frame() - first;
    long steps = Math.min(frames, MAX_TIMELINE_STEPS);
    long[] shown =
        LongStream.rangeClosed(0, steps).map(step -> first + frames * step / steps).toArray();
    List<Ledger> ledgers = new LedgerHistory().at(LongStream.of(shown), censuses);
    long peak = ledgers.stream().mapToLong(Ledger::total).max().orElseThrow();
    List<Bars.Bar> bars =
        IntStream.range(0, shown.length)
            .mapToObj(i -> bar("Frame " + Units.count(shown[i]), ledgers.get(i), peak))
            .toList();
    return new Block.Stacks(
        "The whole world over time",
        "Up to %s. Exact at %s frames, and a straight line between them."
            .formatted(Units.bytes(peak), Units.count(censuses.size())),
        bars.getFirst().label(),
        bars.getLast().label(),
        bars);
  }

  static Block treemap(List<Tile> tiles) {
    List<Block.Patch> patches = new ArrayList<>();
    addPatches(tiles, MAP, patches);
    return new Block.Patchwork(patches);
  }

  /** Two worlds side by side, in which equal areas are equal bytes. */
  static Block treemaps(Diagnosis left, Diagnosis right) {
    double scale =
        (double)
            Math.max(1, Math.max(left.ledger().world().total(), right.ledger().world().total()));
    double width = (MAP.width() - MAP_GAP) / 2;
    List<Block.Patch> patches = new ArrayList<>();
    double x = 0;
    for (Diagnosis world : List.of(left, right)) {
      WorldLedger ledger = world.ledger();
      addPatches(
          Treemap.of(ledger, world.names(), world.census().archetypes(), ledger.outside()),
          new Box(x, 0, width, MAP.height()).scaled((double) ledger.world().total() / scale),
          patches);
      x += width + MAP_GAP;
    }
    return new Block.Patchwork(patches);
  }

  private static String figuresOf(Tile tile) {
    String bytes = Units.bytes(tile.bytes());
    return tile.archetypes().isEmpty()
        ? bytes
        : "%s: %s in %s"
            .formatted(
                bytes,
                Units.count(tile.totals().entities(), "entity"),
                Units.count(tile.totals().chunks(), "chunk"));
  }

  private static void addPatches(List<Tile> tiles, Box room, List<Block.Patch> patches) {
    List<Box> boxes = room.divide(tiles);
    for (int i = 0; i < tiles.size(); i++) {
      Tile tile = tiles.get(i);
      Box box = boxes.get(i);
      if (!tile.parts().isEmpty()) {
        addPatches(tile.parts(), box, patches);
        continue;
      }
      boolean fits = box.width() >= MIN_LABEL_WIDTH && box.height() >= MIN_LABEL_HEIGHT;
      patches.add(
          new Block.Patch(
              fits ? tile.name() : "",
              fits && box.width() >= MIN_FIGURES_WIDTH && box.height() >= 2 * MIN_LABEL_HEIGHT
                  ? figuresOf(tile)
                  : "",
              tile.describe().lines().toList(),
              Bars.percentOf(box.x() / MAP.width()),
              Bars.percentOf(box.y() / MAP.height()),
              Bars.percentOf(box.width() / MAP.width()),
              Bars.percentOf(box.height() / MAP.height()),
              bar("", tile.ledger(), tile.bytes()).parts()));
    }
  }

  private Table.Of<Row> legend(Collection<Cause> shown) {
    List<Row> rows = new ArrayList<>();
    for (Cause.Group group : Cause.Group.values()) {
      List<Cause> causes = group.causes().stream().filter(shown::contains).toList();
      if (!causes.isEmpty() && group != Cause.Group.UNKNOWN) {
        rows.add(new Row(group, Optional.empty()));
      }
      causes.forEach(cause -> rows.add(new Row(group, Optional.of(cause))));
    }
    return new Table.Of<>(rows, rows.size())
        .cells(
            "Cause", row -> row.cause.map(this::key).orElse(Table.Cell.words(row.group.label())));
  }

  private Table.Cell key(Cause cause) {
    String glyph = medium.rich() ? "" : " " + glyphOf(cause) + " ";
    return Table.Cell.words(glyph + cause.label()).withSwatch(styleOf(cause));
  }

  private static Bars.Bar bar(String label, Ledger ledger, long scale) {
    List<Bars.Part> parts = new ArrayList<>();
    for (Cause cause : Cause.ALL) {
      long bytes = ledger.bytes(cause);
      if (bytes > 0) {
        double share = (double) bytes / (double) scale;
        parts.add(
            new Bars.Part(
                cause.label(), styleOf(cause), glyphOf(cause), Units.bytes(bytes), share));
      }
    }
    return new Bars.Bar(label, Units.bytes(ledger.total()), parts);
  }

  private static String styleOf(Cause cause) {
    return cause.key() + (cause.group() == Cause.Group.FIXABLE ? " fixable" : "");
  }

  private static String glyphOf(Cause cause) {
    return switch (cause) {
      case DATA -> "█";
      case SPILLED_DATA -> "▓";
      case BLOBS -> "B";
      case NATIVE_LISTS -> "N";
      case SHARED_SPLIT -> "▒";
      case HOLES -> "░";
      case TAG_VARIANTS -> "t";
      case PREFABS -> "p";
      case IDLE_INLINE -> "i";
      case SPARE_CAPACITY -> "+";
      case ENTITY_CAP -> "·";
      case PADDING -> ":";
      case LAST_CHUNK -> "-";
      case UNKNOWN -> "?";
    };
  }
}
