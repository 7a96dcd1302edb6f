import org.jspecify.annotations.NullMarked;

/** What runs inside a watched game. */
@NullMarked
@SuppressWarnings("module") // It exports to modules that are compiled after it.
module dev.chunkscope.probe {
  requires static org.jspecify;
  requires transitive dev.chunkscope.engine;
  requires tools.jackson.core;

  exports dev.chunkscope.probe;

  // For the inspector alone, so that these can change between releases.
  exports dev.chunkscope.capture to
      dev.chunkscope.analysis;
  exports dev.chunkscope.link to
      dev.chunkscope.analysis,
      dev.chunkscope.app;
  exports dev.chunkscope.stream to
      dev.chunkscope.analysis,
      dev.chunkscope.app;
}
