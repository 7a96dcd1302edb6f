package dev.chunkscope.source.unity.dotnet;

import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** The tables and heaps of one assembly (II.24). */
final class Metadata {
  private static final int MAGIC = 0x424a5342;
  private static final int MAX_ROWS = 0xffffff;

  private final Cursor strings;
  private final Cursor blobs;
  private final Map<Table, Integer> counts = new EnumMap<>(Table.class);
  private final Map<Table, Cells> tables = new EnumMap<>(Table.class);

  /** A table's bytes. Column i lies from {@code bounds[i]} to {@code bounds[i + 1]} of a row. */
  @SuppressWarnings("ArrayRecordComponent") // Private, and never compared.
  private record Cells(List<Column> columns, int[] bounds, ByteBuffer bytes) {}

  Metadata(ByteBuffer bytes) {
    Map<String, Cursor> streams = streamsOf(new Cursor(bytes, "the metadata"));
    strings = stream(streams, "#Strings");
    blobs = stream(streams, "#Blob");
    Cursor stream = stream(streams, "#~");
    int wideHeaps = stream.skip(6).u8();
    long present = stream.skip(1).u64();
    stream.skip(8);
    Table[] known = Table.values();
    for (int number = 0; number < Long.SIZE; number++) {
      long count = (present >>> number & 1) == 0 ? 0 : stream.u32();
      if (count > MAX_ROWS) {
        throw new MetadataException("a table claims " + count + " rows");
      }
      if (number < known.length) {
        counts.put(known[number], (int) count);
      }
    }
    for (Table table : known) {
      List<Column> columns = Column.of(table);
      int[] bounds = new int[columns.size() + 1];
      for (int i = 0; i < columns.size(); i++) {
        bounds[i + 1] = bounds[i] + (isWide(columns.get(i), wideHeaps) ? 4 : 2);
      }
      long length = (long) bounds[columns.size()] * count(table);
      tables.put(table, new Cells(columns, bounds, stream.take(length)));
    }
  }

  private static Map<String, Cursor> streamsOf(Cursor root) {
    if (root.u32() != MAGIC) {
      throw new MetadataException("its metadata has no signature");
    }
    long versionLength = root.skip(8).u32();
    int count = root.skip(versionLength).skip(2).u16();
    Map<String, Cursor> streams = new HashMap<>();
    for (int i = 0; i < count; i++) {
      ByteBuffer bytes = root.at(root.u32()).take(root.u32());
      streams.putIfAbsent(root.zeroTerminated(), new Cursor(bytes, "a metadata stream"));
      root.align();
    }
    return streams;
  }

  private static Cursor stream(Map<String, Cursor> streams, String name) {
    Cursor stream = streams.get(name);
    if (stream == null) {
      throw new MetadataException("it has no " + name + " stream");
    }
    return stream;
  }

  private boolean isWide(Column column, int wideHeaps) {
    return switch (column) {
      case U32 -> true;
      case STRING -> (wideHeaps & 1) != 0;
      case GUID -> (wideHeaps & 2) != 0;
      case BLOB -> (wideHeaps & 4) != 0;
      default ->
          column.targets.stream().anyMatch(table -> count(table) >= 1 << (16 - column.tagBits));
    };
  }

  int count(Table table) {
    return counts.getOrDefault(table, 0);
  }

  List<Row> rows(Table table) {
    return rows(table, 1, count(table) + 1);
  }

  List<Row> rows(Table table, int first, int end) {
    if (first == end) {
      return List.of();
    }
    if (first < 1 || first > end || end > count(table) + 1) {
      throw outside(table);
    }
    return IntStream.range(first, end).mapToObj(number -> new Row(this, table, number)).toList();
  }

  /** In a table sorted by this column, the number of the first row that holds the key or more. */
  int firstAtLeast(Table table, int column, int key) {
    int low = 1;
    int high = count(table) + 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (cell(table, middle, column) < key) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  Column column(Table table, int column) {
    return cellsOf(table).columns.get(column);
  }

  int cell(Table table, int row, int column) {
    if (row < 1 || row > count(table)) {
      throw outside(table);
    }
    Cells cells = cellsOf(table);
    int at = (row - 1) * cells.bounds[cells.columns.size()] + cells.bounds[column];
    boolean wide = cells.bounds[column + 1] - cells.bounds[column] == 4;
    return wide ? cells.bytes.getInt(at) : Short.toUnsignedInt(cells.bytes.getShort(at));
  }

  String string(int offset) {
    return strings.at(offset).zeroTerminated();
  }

  Cursor blob(int offset) {
    return new Cursor(blobs.at(offset).counted(), "a signature");
  }

  private Cells cellsOf(Table table) {
    return Objects.requireNonNull(tables.get(table));
  }

  private static MetadataException outside(Table table) {
    return new MetadataException("a row points outside its " + table + " table");
  }
}
