package dev.chunkscope.source.unity.dotnet;

import java.util.List;

/** One row of a table. Rows are numbered from 1, and 0 stands for none. */
record Row(Metadata metadata, Table table, int number) {
  /** The row that a value of such a column points to. */
  static Row decode(Metadata metadata, Column column, int value) {
    int tag = value & ((1 << column.tagBits) - 1);
    if (tag >= column.targets.size()) {
      throw new MetadataException("a row points into a table that it cannot");
    }
    return new Row(metadata, column.targets.get(tag), value >>> column.tagBits);
  }

  boolean isNone() {
    return number == 0;
  }

  int value(int column) {
    return metadata.cell(table, number, column);
  }

  String string(int column) {
    return metadata.string(value(column));
  }

  Cursor blob(int column) {
    return metadata.blob(value(column));
  }

  Row target(int column) {
    return decode(metadata, metadata.column(table, column), value(column));
  }

  /** The rows of another table that point to this one, in the column by which it is sorted. */
  List<Row> referrers(Table other, int column) {
    Column kind = metadata.column(other, column);
    int key = number << kind.tagBits | kind.targets.indexOf(table);
    return metadata.rows(
        other,
        metadata.firstAtLeast(other, column, key),
        metadata.firstAtLeast(other, column, key + 1));
  }

  /** The run of rows that starts where this column points, and ends where the next row's does. */
  List<Row> run(int column) {
    Row first = target(column);
    int end =
        number < metadata.count(table)
            ? metadata.cell(table, number + 1, column)
            : metadata.count(first.table) + 1;
    return metadata.rows(first.table, first.number, end);
  }
}
