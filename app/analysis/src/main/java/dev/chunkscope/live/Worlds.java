package dev.chunkscope.live;

import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Sources;
import dev.chunkscope.stream.Header;
import java.util.List;
import java.util.stream.IntStream;

/** Picks among the worlds of a stream. */
public final class Worlds {
  private Worlds() {}

  /** The places, in the header, of the worlds that the options ask for. */
  public static List<Integer> chosen(String source, Header header, OpenOptions options) {
    List<String> names = header.worldNames();
    return options
        .world()
        .map(name -> List.of(Sources.placeOfWorld(source, name, names)))
        .orElse(IntStream.range(0, names.size()).boxed().toList());
  }
}
