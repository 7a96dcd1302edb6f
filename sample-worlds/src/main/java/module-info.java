import org.jspecify.annotations.NullMarked;

/** Sample worlds, each showing one way to use the engine well or to fragment it. */
@NullMarked
module dev.chunkscope.samples {
  requires static org.jspecify;
  requires transitive dev.chunkscope.engine;
}
