package dev.chunkscope.report.page;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Writes a page for a terminal. */
public final class TextPage {
  private static final int WIDTH = 100;
  private static final int BAR_WIDTH = 60;
  private static final int LABEL_WIDTH = 10;
  private static final int MAX_NAME_WIDTH = 44;
  private static final int MIN_TEXT_WIDTH = 44;
  private static final Pattern CONTROLS = Pattern.compile("\\p{Cc}");

  private final PrintWriter out;
  private boolean atTop = true;

  private TextPage(PrintWriter out) {
    this.out = out;
  }

  public static void write(Page page, PrintWriter out) {
    page.blocks().forEach(new TextPage(out)::block);
  }

  private void block(Block block) {
    if (block instanceof Block.Tiles
        || block instanceof Block.Chart
        || block instanceof Block.Patchwork
        || block instanceof Block.Stacks) {
      return;
    }
    if (!atTop) {
      line("");
    }
    atTop = block instanceof Block.Heading;
    switch (block) {
      case Block.Title title -> line(title.text() + ": " + title.detail());
      case Block.Heading heading -> line(heading.text().toUpperCase(Locale.ROOT));
      case Block.Paragraph paragraph -> wrapped("", paragraph.text());
      case Block.Card card -> card(card);
      case Bars bars -> bars(bars);
      case Table table -> table(table);
      case Block.Tiles _, Block.Chart _, Block.Patchwork _, Block.Stacks _ -> {}
    }
  }

  private void card(Block.Card card) {
    String number = card.number() + ". ";
    String indent = " ".repeat(number.length());
    wrapped(number, card.summary());
    String price = card.price().isEmpty() ? "" : ", " + card.price();
    if (!card.label().isEmpty()) {
      line(indent + padded("Rule", LABEL_WIDTH) + card.label() + price);
    }
    for (Block.Line line : card.lines()) {
      String label = indent + padded(line.label(), LABEL_WIDTH);
      if (line.code()) {
        line(label + line.text());
      } else {
        wrapped(label, line.text());
      }
    }
  }

  private void bars(Bars bars) {
    int labelWidth = bars.bars().stream().mapToInt(bar -> width(bar.label())).max().orElse(0);
    for (Bars.Bar bar : bars.bars()) {
      StringBuilder drawn = new StringBuilder();
      double share = 0;
      for (Bars.Part part : bar.parts()) {
        share += part.share();
        drawn.repeat(part.glyph(), (int) Math.round(share * BAR_WIDTH) - drawn.length());
      }
      String label = labelWidth == 0 ? "" : padded(bar.label(), labelWidth + 2);
      line(label + "[" + padded(drawn.toString(), BAR_WIDTH) + "] " + bar.total());
    }
  }

  private void table(Table table) {
    List<List<String>> lines = new ArrayList<>();
    if (table.headers().stream().anyMatch(header -> !header.text().isEmpty())) {
      lines.add(table.headers().stream().map(Table.Header::text).toList());
    }
    table.rows().forEach(row -> lines.add(row.cells().stream().map(Table.Cell::text).toList()));
    int[] widths = new int[table.headers().size()];
    for (List<String> cells : lines) {
      Arrays.setAll(
          widths, i -> Math.max(widths[i], isLongName(cells, i) ? 0 : width(cells.get(i))));
    }
    lines.forEach(cells -> row(table.headers(), cells, widths));
    if (!table.remark().isEmpty()) {
      line(table.remark());
    }
  }

  /** Whether a cell gets a line of its own, so that one long name does not widen every row. */
  private static boolean isLongName(List<String> cells, int column) {
    return column == 0 && cells.size() > 1 && width(cells.getFirst()) > MAX_NAME_WIDTH;
  }

  private void row(List<Table.Header> headers, List<String> cells, int[] widths) {
    StringBuilder lead = new StringBuilder();
    for (int column = 0; column < widths.length; column++) {
      String text = cells.get(column);
      if (isLongName(cells, column)) {
        line(text);
        text = "";
      }
      boolean numeric = headers.get(column).numeric();
      if (column == widths.length - 1 && !numeric) {
        wrapped(lead.toString(), text);
        return;
      }
      String gap = " ".repeat(widths[column] - width(text));
      lead.append(numeric ? gap + text : text + gap).append("  ");
    }
    line(lead.toString());
  }

  /** Writes the lead and then the text, whose later lines hang under its first. */
  private void wrapped(String lead, String text) {
    int limit = Math.max(WIDTH, lead.length() + MIN_TEXT_WIDTH);
    StringBuilder line = new StringBuilder(lead);
    for (String word : text.split(" ", -1)) {
      if (line.length() > lead.length() && line.length() + word.length() > limit) {
        line(line.toString());
        line = new StringBuilder(" ".repeat(lead.length()));
      }
      line.append(word).append(' ');
    }
    line(line.toString());
  }

  /** Names come from users' files, and a control character in one must not steer the terminal. */
  public static String printable(String text) {
    return CONTROLS.matcher(text).replaceAll(" ");
  }

  private void line(String text) {
    out.println(printable(text).stripTrailing());
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(Math.max(0, width - width(text)));
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length());
  }
}
