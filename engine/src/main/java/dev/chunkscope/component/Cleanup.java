package dev.chunkscope.component;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a component outlive its entity, so that a system can free what it stands for: a sound, a
 * physics body. Destroying the entity leaves it with its cleanup types and the {@link Destroyed}
 * tag. It is gone once those types are removed. Copies of an entity get no cleanup types.
 *
 * <p>Any kind of component but a chunk component can be one.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Cleanup {}
