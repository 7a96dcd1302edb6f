package dev.chunkscope.world;

/** Opens the views of one element type. {@link BufferAccess} explains the parameters. */
interface BufferViews {
  DynamicBuffer<Object> open(BufferAccess access, long cell, Object source, long structure);
}
