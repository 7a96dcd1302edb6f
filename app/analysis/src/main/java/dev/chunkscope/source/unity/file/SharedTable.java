package dev.chunkscope.source.unity.file;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The shared values, and which chunk has which.
 *
 * @param slots for each chunk in file order, one for each shared type of its archetype: 0 for the
 *     type's default value, else the value's number, from 1
 */
public record SharedTable(List<Integer> slots, List<Value> values) {
  private static final int ENTRY_BYTES = 16;

  /**
   * One value.
   *
   * @param type the hash of its type
   * @param bytes its struct; empty where only the game's own code could decode it
   */
  public record Value(long type, Optional<MemorySegment> bytes) {}

  /** The value in a slot that is not 0. */
  public Value valueIn(int slot) {
    return values.get(slot - 1);
  }

  static SharedTable read(Section table, Format format) {
    List<Integer> slots = new ArrayList<>();
    for (int left = table.count(4); left > 0; left--) {
      slots.add(table.i32());
    }
    List<Value> values = new ArrayList<>();
    if (format.hasUnmanagedSharedValues()) {
      Section entries = nextPart(table, (long) table.count(ENTRY_BYTES) * ENTRY_BYTES);
      Section structs = nextPart(table, table.count(1));
      while (entries.remaining() > 0) {
        values.add(new Value(entries.i64(), Optional.of(structs.take(entries.i32()))));
        entries.skip(4);
      }
      structs.expectEnd();
    }
    for (int left = table.count(ENTRY_BYTES); left > 0; left--) {
      values.add(new Value(table.i64(), Optional.empty()));
      table.skip(8);
    }
    int managedBytes = table.count(1);
    table.skip(4).skip(managedBytes).expectEnd();
    if (slots.stream().anyMatch(slot -> slot < 0 || slot > values.size())) {
      throw table.damaged("a chunk has a shared value that the file lacks");
    }
    return new SharedTable(slots, values);
  }

  private static Section nextPart(Section table, long length) {
    return table.part(
        "list of unmanaged shared values", table.skip(length).position() - length, length);
  }
}
