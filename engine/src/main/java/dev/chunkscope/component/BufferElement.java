package dev.chunkscope.component;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes a record the element of a dynamic buffer, a list that each entity has. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface BufferElement {
  /** The elements held in the chunk before the buffer spills; by default, what fits 128 bytes. */
  int inlineCapacity() default -1;
}
