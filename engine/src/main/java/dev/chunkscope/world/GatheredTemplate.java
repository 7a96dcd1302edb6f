package dev.chunkscope.world;

import dev.chunkscope.internal.access.Accessor;
import dev.chunkscope.internal.access.Stage;
import dev.chunkscope.internal.access.Templates;
import java.lang.invoke.MethodHandles;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** The values that a lookup has gathered. It is copied for each type, as the lookup is. */
final class GatheredTemplate extends AbstractList<Record>
    implements Gathering.Values, RandomAccess {
  private static final Accessor DATA = Templates.constants(MethodHandles.lookup(), Accessor.class);
  private static final int WORDS = Stage.wordsIn(DATA.size());

  private final Gathering gathering;
  private final long round;
  private final int size;

  GatheredTemplate(Gathering gathering) {
    this.gathering = gathering;
    size = gathering.count;
    round = gathering.round;
  }

  @Override
  public List<Record> latest() {
    return new GatheredTemplate(gathering);
  }

  @Override
  public Record get(int index) {
    gathering.check(round);
    int from = Objects.checkIndex(index, size) * WORDS;
    return (Record) DATA.unpack(gathering.words[from], gathering.words, from);
  }

  @Override
  public int size() {
    return size;
  }
}
