import org.jspecify.annotations.NullMarked;

/** An entity component system that stores entities in 16 KiB archetype chunks, off the heap. */
@NullMarked
@SuppressWarnings("module") // It exports to modules that are compiled after it.
module dev.chunkscope.engine {
  requires static org.jspecify;
  requires jdk.management; // The default memory budget is half of physical memory.

  exports dev.chunkscope.census;
  exports dev.chunkscope.companion;
  exports dev.chunkscope.component;
  exports dev.chunkscope.iteration;
  exports dev.chunkscope.layout;
  exports dev.chunkscope.snapshot;
  exports dev.chunkscope.system;
  exports dev.chunkscope.world;

  // For the inspector alone, so that these can change between releases.
  exports dev.chunkscope.census.build to
      dev.chunkscope.probe,
      dev.chunkscope.analysis,
      dev.chunkscope.app;
  exports dev.chunkscope.file to
      dev.chunkscope.probe,
      dev.chunkscope.analysis,
      dev.chunkscope.app;
  exports dev.chunkscope.tooling to
      dev.chunkscope.probe,
      dev.chunkscope.analysis,
      dev.chunkscope.app;
  exports dev.chunkscope.hook to
      dev.chunkscope.probe,
      dev.chunkscope.analysis,
      dev.chunkscope.app;
  exports dev.chunkscope.text to
      dev.chunkscope.probe,
      dev.chunkscope.analysis,
      dev.chunkscope.app;
}
