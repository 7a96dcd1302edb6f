import org.jspecify.annotations.NullMarked;

/** An entity component system that stores entities in 16 KiB archetype chunks, off the heap. */
@NullMarked
module dev.chunkscope.engine {
  requires static org.jspecify;

  exports dev.chunkscope.census;
  exports dev.chunkscope.component;
  exports dev.chunkscope.layout;

  // For the inspector alone, so that these can change between releases.
  exports dev.chunkscope.census.build to
      dev.chunkscope.app;
  exports dev.chunkscope.text to
      dev.chunkscope.app;
}
