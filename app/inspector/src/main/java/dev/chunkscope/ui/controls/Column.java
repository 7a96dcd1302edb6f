package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.text.Units;
import java.util.Comparator;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** One column of a {@link DataTable}: how it reads, sorts and looks. */
public final class Column<R> {
  /** The graphic of one cell, which is reused for row after row. */
  @FunctionalInterface
  public interface Face<R> {
    Node show(R row);
  }

  final String title;
  final String definition;
  final boolean numeric;
  Function<R, String> text;
  Comparator<R> order;
  Function<R, String> tone = _ -> "";
  @Nullable Supplier<Face<R>> faces;
  double width;
  boolean hidden;
  boolean ifRoom;
  boolean ifUsed;
  boolean stretches;
  boolean keepsEnds;

  private Column(
      String title,
      String definition,
      boolean numeric,
      Function<R, String> text,
      Comparator<R> order) {
    this.title = title;
    this.definition = definition;
    this.numeric = numeric;
    this.text = text;
    this.order = order;
    width = Math.max(numeric ? 84 : 130, 30 + 7.5 * title.length());
  }

  public static <R> Column<R> text(String title, String definition, Function<R, String> text) {
    return new Column<>(
        title, definition, false, text, Comparator.comparing(text, String.CASE_INSENSITIVE_ORDER));
  }

  public static <R> Column<R> count(String title, String definition, ToLongFunction<R> count) {
    return figure(title, definition, row -> OptionalLong.of(count.applyAsLong(row)), Units::count);
  }

  public static <R> Column<R> bytes(String title, String definition, ToLongFunction<R> bytes) {
    return figure(title, definition, row -> OptionalLong.of(bytes.applyAsLong(row)), Units::bytes);
  }

  /** A number that may be unknown, which sorts below all others. */
  public static <R> Column<R> figure(
      String title,
      String definition,
      Function<R, OptionalLong> figure,
      LongFunction<String> format) {
    return new Column<>(
        title,
        definition,
        true,
        row -> Formats.of(figure.apply(row), format),
        Comparator.comparingLong(row -> figure.apply(row).orElse(Long.MIN_VALUE)));
  }

  /** How full something is, from 0 to 1, with a bar. */
  public static <R> Column<R> meter(
      String title, String definition, Function<R, OptionalDouble> share) {
    Column<R> column =
        new Column<>(
            title,
            definition,
            true,
            row -> Formats.percent(share.apply(row)),
            Comparator.comparingDouble(row -> share.apply(row).orElse(-1)));
    return column
        .width(96)
        .drawnBy(
            () -> {
              Meter meter = new Meter();
              return row -> meter.show(share.apply(row));
            });
  }

  /** Sets the width at first; for the first column, which takes what is left, its least width. */
  public Column<R> width(double pixels) {
    width = pixels;
    return this;
  }

  /** Takes a share of the width that is left, and a larger one if its text is long. */
  public Column<R> stretching() {
    stretches = true;
    return this;
  }

  /** Shortens an archetype's name in its middle, as {@link ShortNames} does. */
  public Column<R> keepingEnds() {
    keepsEnds = true;
    return this;
  }

  /** Leaves the column out until the user asks for it. */
  public Column<R> hidden() {
    hidden = true;
    return this;
  }

  /** Shows the column only in a table that is wide enough, until the user decides. */
  public Column<R> ifRoom() {
    ifRoom = true;
    return this;
  }

  /** Gives the column's room to the first one until one of its cells has text. */
  public Column<R> ifUsed() {
    ifUsed = true;
    hidden = true;
    return this;
  }

  /** Leaves the cell blank in rows to which the figure does not apply. */
  public Column<R> onlyFor(Predicate<R> applies) {
    Function<R, String> always = text;
    text = row -> applies.test(row) ? always.apply(row) : "";
    return this;
  }

  public Column<R> sortedBy(Comparator<R> ascending) {
    order = ascending;
    return this;
  }

  /** Colours a cell's text: {@code good}, {@code bad}, {@code muted}, or empty for none. */
  public Column<R> toned(Function<R, String> toneOfRow) {
    tone = toneOfRow;
    return this;
  }

  /** Shows a graphic in place of the text, which is still what is copied. */
  public Column<R> drawnBy(Supplier<Face<R>> newFace) {
    faces = newFace;
    return this;
  }
}
