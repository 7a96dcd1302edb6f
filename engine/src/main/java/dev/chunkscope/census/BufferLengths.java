package dev.chunkscope.census;

import dev.chunkscope.census.build.BufferLengthsData;
import java.util.List;

/** How many buffers of one type in one archetype have each length and capacity. */
public sealed interface BufferLengths permits BufferLengthsData {
  /** The buffer type, whose element size and inline capacity are known. */
  TypeInfo type();

  /** The buffers, grouped: by length, then inline before spilled, then by capacity. */
  List<Group> groups();

  /** The number of spilled buffers. */
  long spilled();

  /** The spilled buffers whose length would fit inline again. */
  long stranded();

  /** Capacity × element size, over the spilled buffers. */
  long heapBytes();

  /** Buffers that are alike. */
  sealed interface Group permits BufferLengthsData.GroupData {
    /** The elements that each holds. */
    int length();

    /** The elements that each has room for. */
    int capacity();

    /** Whether their elements are on the heap. */
    boolean spilled();

    /** How many there are. */
    long count();
  }
}
