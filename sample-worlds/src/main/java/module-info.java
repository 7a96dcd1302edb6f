import org.jspecify.annotations.NullMarked;

/** Sample worlds, each showing one way to use the engine well or to fragment it. */
@NullMarked
@SuppressWarnings("module") // It exports to the app, which is compiled after it.
module dev.chunkscope.samples {
  requires static org.jspecify;
  requires transitive dev.chunkscope.engine;

  exports dev.chunkscope.samples to
      dev.chunkscope.app;

  // The engine reads and writes component records, private ones too.
  opens dev.chunkscope.samples.battlefield to
      dev.chunkscope.engine;
  opens dev.chunkscope.samples.common to
      dev.chunkscope.engine;
  opens dev.chunkscope.samples.faults to
      dev.chunkscope.engine;
  opens dev.chunkscope.samples.sound to
      dev.chunkscope.engine;
}
