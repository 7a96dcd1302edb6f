package dev.chunkscope.report;

import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.diff.DiffRow;
import dev.chunkscope.analysis.diff.Explanation;
import dev.chunkscope.analysis.diff.SystemChange;
import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.census.Census;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Table;
import dev.chunkscope.report.page.Table.Cell;
import dev.chunkscope.report.page.Tone;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** The parts of a page that set two worlds side by side, for a diff and for a what-if. */
final class ComparisonBlocks {
  private static final List<Figure> HEADLINE =
      List.of(Figure.TOTAL, Figure.CHUNKS, Figure.ENTITIES, Figure.ARCHETYPES, Figure.SPILLED);

  /** The figures that stand beside the causes. */
  private static final List<Figure> COUNTED =
      List.of(
          Figure.TOTAL,
          Figure.ARCHETYPES,
          Figure.ENTITIES,
          Figure.CHUNKS,
          Figure.ALLOCATED,
          Figure.UNUSED,
          Figure.UNUSED_SLOTS,
          Figure.SPILLED,
          Figure.STRANDED,
          Figure.SPILLED_BYTES);

  private final Diff diff;
  private final Census before;
  private final Census after;
  private final String beforeLabel;
  private final String afterLabel;
  private final Medium medium;

  ComparisonBlocks(Diff diff, String beforeLabel, String afterLabel, Medium medium) {
    this.diff = diff;
    this.beforeLabel = beforeLabel;
    this.afterLabel = afterLabel;
    this.medium = medium;
    before = diff.before().census();
    after = diff.after().census();
  }

  /** The change of the total and its main causes, and then these more sentences. */
  Block outcome(String more) {
    long change = diff.causes().total();
    long was = WorldLedger.totalBytes(before);
    String share = was == 0 ? "" : " (" + Formats.percent((double) Math.abs(change) / was) + ")";
    String text =
        change == 0
            ? "No change in memory: " + Units.bytes(was) + "."
            : "%s %s%s: from %s to %s."
                .formatted(
                    change < 0 ? "Saves" : "Adds",
                    Units.bytes(Math.abs(change)),
                    share,
                    Units.bytes(was),
                    Units.bytes(WorldLedger.totalBytes(after)));
    String causes = Explanation.of(diff.causes(), diff.rows());
    return new Block.Paragraph(
        (text + (causes.isEmpty() ? " " : " By cause: " + causes + ". ") + more).strip(),
        toneOf(change));
  }

  List<Block> details() {
    List<Block> blocks = new ArrayList<>();
    List<Block> bars =
        new LedgerBlocks(medium)
            .of(
                beforeLabel,
                diff.before().ledger().world(),
                afterLabel,
                diff.after().ledger().world());
    if (medium.rich()) {
      blocks.add(new Block.Tiles(HEADLINE.stream().map(this::tile).toList()));
      blocks.addAll(bars);
      blocks.add(blocks.size() - 1, LedgerBlocks.treemaps(diff.before(), diff.after()));
    }
    List<Diff.FindingChange> findings = diff.findings();
    if (!findings.isEmpty()) {
      blocks.addAll(List.of(new Block.Heading("Findings"), findings(findings)));
    }
    if (!medium.rich()) {
      blocks.add(new Block.Heading("Memory"));
      blocks.addAll(bars);
    }
    List<DiffRow> others = diff.rows().stream().filter(row -> !row.isWorse()).toList();
    blocks.addAll(rows("Worse", diff.rows().stream().filter(DiffRow::isWorse).toList()));
    blocks.addAll(
        rows(
            others.stream().allMatch(row -> row.bytesChange() < 0) ? "Better" : "Better or equal",
            others));
    List<SystemChange> systems = diff.systems();
    if (!systems.isEmpty()) {
      blocks.addAll(List.of(new Block.Heading("Median time of each system"), systems(systems)));
    }
    blocks.addAll(List.of(new Block.Heading("Totals"), totals()));
    return blocks;
  }

  private Block.Tile tile(Figure figure) {
    Cell change = change(figure);
    String detail =
        change.text().isEmpty()
            ? "unchanged"
            : change.text() + " from " + figure.text(figure.of(before));
    return new Block.Tile(figure.title(), figure.text(figure.of(after)), detail, change.tone());
  }

  private Block findings(List<Diff.FindingChange> changes) {
    return new Table.Of<>(changes, medium.rows())
        .cells("Status", it -> Cell.words(it.status().label()).withTone(toneOf(it.status())))
        .words("Rule", it -> it.finding().rule().id())
        .words("Finding", it -> it.finding().summary())
        .build();
  }

  private Block systems(List<SystemChange> systems) {
    return new Table.Of<>(systems, medium.rows())
        .words("System", SystemChange::name)
        .numbers(beforeLabel, it -> timeOf(it.beforeNanos()))
        .numbers(afterLabel, it -> timeOf(it.afterNanos()))
        .cells(
            "Change",
            it ->
                Cell.number(Formats.signed(it.nanosChange(), Formats::time))
                    .withTone(toneOf(it.clearChange())))
        .build();
  }

  private static String timeOf(OptionalLong nanos) {
    return nanos.isPresent() ? Formats.time(nanos.getAsLong()) : "";
  }

  private List<Block> rows(String heading, List<DiffRow> rows) {
    if (rows.isEmpty()) {
      return List.of();
    }
    return List.of(
        new Block.Heading(heading),
        new Table.Of<>(rows, medium.rows())
            .words("Archetype", DiffRow::name)
            .numbers(Figure.ENTITIES.title(), row -> fromTo(Figure.ENTITIES, row))
            .numbers(Figure.CHUNKS.title(), row -> fromTo(Figure.CHUNKS, row))
            .cells(
                Figure.TOTAL.title(),
                row ->
                    Cell.number(Formats.signed(row.bytesChange(), Units::bytes))
                        .withTone(toneOf(row.bytesChange())))
            .words("Why", ComparisonBlocks::why)
            .build());
  }

  private static String why(DiffRow row) {
    List<String> parts = new ArrayList<>();
    if (row.kind() != DiffRow.Kind.CHANGED) {
      parts.add(row.kind().label());
    }
    parts.addAll(row.typeChanges());
    if (!row.reason().isEmpty()) {
      parts.add(row.reason());
    }
    return String.join("; ", parts);
  }

  private static String fromTo(Figure figure, DiffRow row) {
    String was = figure.text(row.before());
    String is = figure.text(row.after());
    return was.equals(is) ? is : was + " → " + is;
  }

  private Block totals() {
    List<Figure> figures =
        COUNTED.stream()
            .filter(it -> it.of(before).orElse(1) != 0 || it.of(after).orElse(1) != 0)
            .toList();
    return new Table.Of<>(figures, figures.size())
        .words("Figure", Figure::title)
        .numbers(beforeLabel, figure -> figure.text(figure.of(before)))
        .numbers(afterLabel, figure -> figure.text(figure.of(after)))
        .cells("Change", this::change)
        .build();
  }

  private Cell change(Figure figure) {
    OptionalLong was = figure.of(before);
    OptionalLong is = figure.of(after);
    if (was.isEmpty() || is.isEmpty() || was.equals(is)) {
      return Cell.number("");
    }
    long change = is.getAsLong() - was.getAsLong();
    boolean neutral = figure == Figure.ENTITIES;
    return Cell.number(Formats.signed(change, figure::format))
        .withTone(toneOf(neutral ? 0 : change));
  }

  private static Tone toneOf(long growth) {
    return growth == 0 ? Tone.PLAIN : growth < 0 ? Tone.GOOD : Tone.BAD;
  }

  private static Tone toneOf(Diff.Status status) {
    return switch (status) {
      case NEW -> Tone.BAD;
      case FIXED -> Tone.GOOD;
      case REMAINING, UNCHECKED -> Tone.PLAIN;
    };
  }
}
