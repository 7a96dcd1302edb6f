package dev.chunkscope.report;

import dev.chunkscope.analysis.columns.CapacitySteps;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.input.InputException;
import dev.chunkscope.layout.ChunkLayout;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Page;
import dev.chunkscope.report.page.Table;
import dev.chunkscope.report.page.TextPage;
import dev.chunkscope.text.Units;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How one chunk is laid out for some columns, and how near it is to another capacity. */
public final class CapacityReport {
  private record Row(String name, int size, int offset, int bytes) {}

  private final List<TypeInfo> columns;
  private final ChunkRules rules = ChunkRules.STANDARD;
  private final ChunkLayout layout;

  /**
   * Lays out columns of these types, whose sizes are known.
   *
   * @throws InputException if not even one entity fits
   */
  public CapacityReport(List<TypeInfo> columns) {
    this.columns = List.copyOf(columns);
    ArchetypeShape shape = new ArchetypeShape(rules, columns);
    layout = shape.layout().orElseThrow();
    if (layout.capacity() == 0) {
      throw new InputException(shape.whyNothingFits());
    }
  }

  public void write(PrintWriter out) {
    int capacity = layout.capacity();
    long used = capacity * layout.entityBytes();
    long padding = layout.bodyBytesFor(capacity) - used;
    int[] sizes = IntStream.range(0, layout.columns()).map(layout::size).toArray();
    CapacitySteps steps = CapacitySteps.of(rules, ChunkRules.NO_CAP, sizes);
    String waste =
        "A full chunk uses %s B and wastes %s B: %s B of header, %s B of padding, %s B at the end."
            .formatted(
                Units.count(used),
                Units.count(rules.chunkBytes() - used),
                rules.headerBytes(),
                Units.count(padding),
                Units.count(layout.tailBytes()));
    String each = Units.count(layout.entityBytes()) + " B";
    List<Block> blocks =
        List.of(
            new Block.Title(
                "Capacity", Units.count(capacity, "entity") + " of " + each + " in a chunk"),
            table(),
            new Block.Paragraph(waste),
            new Table.Of<>(List.of(up(steps.up()), down(steps.down().orElseThrow())), 2)
                .words("", step -> step)
                .build());
    TextPage.write(new Page("Capacity", blocks), out);
  }

  private Table table() {
    List<Row> rows = new ArrayList<>();
    rows.add(
        new Row("Entity id", rules.entityIdBytes(), rules.headerBytes(), layout.idColumnBytes()));
    for (int i = 0; i < layout.columns(); i++) {
      rows.add(
          new Row(
              columns.get(i).shortName(), layout.size(i), layout.offset(i), layout.columnBytes(i)));
    }
    return new Table.Of<>(rows, rows.size())
        .words("Column", Row::name)
        .numbers("Size", row -> Units.count(row.size))
        .numbers("Offset", row -> Units.count(row.offset))
        .numbers("Bytes", row -> Units.count(row.bytes))
        .numbers("Padding", row -> Units.count(row.bytes - (long) row.size * layout.capacity()))
        .build();
  }

  private String up(Optional<CapacitySteps.Step> step) {
    if (step.isEmpty()) {
      return layout.capacity() == rules.maxEntities()
          ? "Step up: none, as no chunk holds more."
          : "Step up: none by shrinking one column alone.";
    }
    return "Step up: %s B less in %s gives %s."
        .formatted(Units.count(step.get().bytes()), nameOf(step.get()), step.get().capacity());
  }

  private String down(CapacitySteps.Step step) {
    String result = step.capacity() == 0 ? "leaves room for no entity" : "gives " + step.capacity();
    return "Step down: %s B more in %s %s."
        .formatted(Units.count(step.bytes()), nameOf(step), result);
  }

  private String nameOf(CapacitySteps.Step step) {
    return step.column() < columns.size() ? columns.get(step.column()).shortName() : "a new column";
  }
}
