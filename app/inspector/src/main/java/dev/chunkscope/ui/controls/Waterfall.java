package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.diff.Explanation;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.treemap.Box;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;

/** Two ledgers as bars on one scale and, between them, a step for each cause that changed. */
final class Waterfall extends Drawing {
  private static final int MAX_STEPS = 5;
  private static final double ROW = 18;
  private static final double LABELS = 140;
  private static final double VALUES = 78;

  /** One line: parts that start this many bytes from the left. */
  private record Row(String label, String value, long start, List<StackedBar.Part> parts) {
    long end() {
      return start + parts.stream().mapToLong(StackedBar.Part::amount).sum();
    }
  }

  private final String beforeTitle;
  private final String afterTitle;
  private List<Row> rows = List.of();
  private long scale = 1;

  Waterfall(String beforeTitle, String afterTitle) {
    this.beforeTitle = beforeTitle;
    this.afterTitle = afterTitle;
  }

  void show(Ledger before, Ledger after) {
    Ledger change = after.minus(before);
    List<Cause> named =
        change.bySize().stream().filter(change.visible()::contains).limit(MAX_STEPS).toList();
    List<Row> all = new ArrayList<>(List.of(whole(beforeTitle, before)));
    long level = before.total();
    // Losses first, so that the steps stay within the longer bar.
    for (Cause cause : named.stream().sorted(Comparator.comparingLong(change::bytes)).toList()) {
      String description =
          "%s: %s → %s\n%s"
              .formatted(
                  cause.label(),
                  Units.bytes(before.bytes(cause)),
                  Units.bytes(after.bytes(cause)),
                  cause.definition());
      all.add(step(cause.label(), level, change.bytes(cause), Ink.of(cause), description));
      level += change.bytes(cause);
    }
    if (level != after.total()) {
      Ledger rest = Ledger.of(cause -> named.contains(cause) ? 0 : change.bytes(cause));
      all.add(step("Other causes", level, rest.total(), Ink.MUTED, Explanation.of(rest)));
    }
    all.add(whole(afterTitle, after));
    rows = all;
    scale = Math.max(1, all.stream().mapToLong(Row::end).max().orElse(0));
    // It never shrinks, so that what is under it stays put while a world plays or a number is
    // typed.
    setMinHeight(Math.max(getMinHeight(), ROW * all.size()));
    setAccessibleText(
        all.stream().map(row -> row.label + " " + row.value).collect(Collectors.joining(". ")));
    repaint();
  }

  private static Row whole(String title, Ledger ledger) {
    return new Row(title, Units.bytes(ledger.total()), 0, Causes.parts(ledger));
  }

  private static Row step(String label, long level, long bytes, Ink ink, String description) {
    return new Row(
        label,
        Formats.signed(bytes, Units::bytes),
        Math.min(level, level + bytes),
        List.of(new StackedBar.Part("", Math.abs(bytes), ink, false, description)));
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      boolean whole = i == 0 || i == rows.size() - 1;
      double middle = (i + 0.5) * rowHeight();
      g.setFont(whole ? BOLD : NORMAL);
      write(g, row.label, 0, middle, TextAlignment.LEFT, whole ? Ink.TEXT : Ink.MUTED);
      write(g, row.value, LABELS + VALUES - 10, middle, TextAlignment.RIGHT, Ink.TEXT);
      double thickness = whole ? ROW - 2 : ROW - 8;
      g.setFont(SMALL);
      paintParts(
          g,
          row.parts,
          new Box(
              xOf(row.start),
              Math.rint(middle - thickness / 2),
              xOf(row.end()) - xOf(row.start),
              thickness));
    }
  }

  @Override
  protected String describe(double x, double y) {
    if (rows.isEmpty()) {
      return "";
    }
    Row row = rows.get(Math.clamp((long) (y / rowHeight()), 0, rows.size() - 1));
    long end = row.start;
    for (StackedBar.Part part : row.parts) {
      end += part.amount();
      if (row.parts.size() == 1 || (x >= xOf(0) && x <= xOf(end))) {
        return part.description();
      }
    }
    return "";
  }

  private double rowHeight() {
    return getHeight() / rows.size();
  }

  private double xOf(long bytes) {
    return LABELS + VALUES + (getWidth() - LABELS - VALUES) * (double) bytes / (double) scale;
  }
}
