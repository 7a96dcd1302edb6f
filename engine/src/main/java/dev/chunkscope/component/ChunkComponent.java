package dev.chunkscope.component;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a record a chunk component: one value for each chunk, which splits no chunks. It starts at
 * zero in a new chunk and does not follow an entity that moves.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ChunkComponent {}
