package dev.chunkscope.ui.state;

import dev.chunkscope.opening.AnySource;
import dev.chunkscope.samples.Sample;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.source.OpenOptions;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** Where an open world came from. */
public sealed interface Origin {
  /** A few words for a label, without any folder. */
  String brief();

  /** The file or folder, if it is one. */
  default Optional<Path> file() {
    return Optional.empty();
  }

  /** The sample, if it is one. */
  default Optional<Sample> sample() {
    return Samples.all().stream()
        .filter(it -> this instanceof Source source && source.name().equals("sample:" + it.name()))
        .findFirst();
  }

  /** A world that a game attached. */
  record Game() implements Origin {
    @Override
    public String brief() {
      return "attached game";
    }
  }

  /** A source as {@link AnySource} takes it: a sample, a live game or an absolute path. */
  record Source(String name, OpenOptions options) implements Origin {

    /** The same source is spelt the same way, however the user named it. */
    static Source of(String typed, OpenOptions options) {
      return new Source(
          AnySource.isSample(typed)
              ? typed.toLowerCase(Locale.ROOT)
              : AnySource.isLive(typed)
                  ? typed
                  : Path.of(typed).toAbsolutePath().normalize().toString(),
          options);
    }

    @Override
    public Optional<Path> file() {
      return AnySource.isPath(name) ? Optional.of(Path.of(name)) : Optional.empty();
    }

    @Override
    public String brief() {
      return file().map(Path::getFileName).map(Path::toString).orElse(name);
    }
  }
}
