package dev.chunkscope.world;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.internal.access.LookupFlag;
import dev.chunkscope.internal.access.RowLoop;
import dev.chunkscope.internal.query.Walk;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Counters;
import dev.chunkscope.internal.store.StoredType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one lambda for each entity of a query. It is kept, so running it again makes no garbage. */
final class RowPass {
  private final Counters counters;
  private final LookupFlag flag;
  private final boolean updates;
  private final @Nullable Class<?>[] records;
  private final StoredType[] types;
  private final int[] columns;
  private final QueryRow row;
  private final RowLoop loop;
  private boolean running;
  private boolean looksUp;

  /** The records are the lambda's parameters, then nulls. */
  RowPass(World world, Query query, Object lambda, boolean updates, @Nullable Class<?>... records) {
    this.updates = updates;
    this.records = records;
    counters = world.store.counters;
    flag = world.lookups.finder.flag;
    List<Class<?>> taken = new ArrayList<>(Arrays.asList(records));
    while (taken.size() > 1 && taken.getLast() == null) {
      taken.removeLast();
    }
    types = new StoredType[taken.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = query.required(world.store.types.of(taken.get(i)));
      if (types[i].kind != ComponentKind.DATA) {
        throw Cells.wrongKind(
            types[i], "Only data can be a parameter. Reach it through the row of forEach.");
      }
    }
    columns = new int[types.length];
    row = new QueryRow(world);
    loop = RowLoop.of(lambda, updates, taken, row, flag);
  }

  /** Whether it can run a lambda of its class with these parameters now. */
  boolean fits(
      boolean updating,
      Class<?> a,
      @Nullable Class<?> b,
      @Nullable Class<?> c,
      @Nullable Class<?> d,
      @Nullable Class<?> e) {
    return !running
        && updates == updating
        && records[0] == a
        && records[1] == b
        && records[2] == c
        && records[3] == d
        && records[4] == e;
  }

  void run(Walk walk, Object lambda) {
    running = true;
    boolean raisedOutside = flag.raised;
    flag.raised = looksUp;
    try {
      Archetype current = null;
      for (Chunk chunk = walk.next(); chunk != null; chunk = walk.next()) {
        if (chunk.archetype != current) {
          current = chunk.archetype;
          enter(current);
        }
        for (int column : columns) {
          walk.readAhead(chunk, column);
        }
        row.chunk = chunk;
        try {
          loop.run(lambda, chunk.memory, chunk.count, walk.low, walk.high);
        } finally {
          for (int written = loop.leave(); written != 0; written &= written - 1) {
            chunk.written[columns[Integer.numberOfTrailingZeros(written)]] = counters.version;
          }
        }
      }
    } finally {
      row.chunk = null;
      running = false;
      looksUp = flag.raised;
      flag.raised |= raisedOutside;
    }
  }

  private void enter(Archetype archetype) {
    for (int i = 0; i < types.length; i++) {
      columns[i] = archetype.columnOf(types[i]);
      loop.startAt(i, archetype.offsets[columns[i]]);
    }
  }
}
