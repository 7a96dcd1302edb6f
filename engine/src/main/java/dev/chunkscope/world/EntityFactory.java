package dev.chunkscope.world;

import dev.chunkscope.component.Entity;

/**
 * Creates entities of one archetype, one at a time, with no garbage. Make a factory once, and keep
 * it: it stays valid for as long as its world.
 *
 * <p>{@code create} takes a value of each type of data that the factory was made for. It is
 * structural, and does and throws what {@link World#create} would. {@code with} gives a factory
 * whose entities also get other components, such as tags, buffers or shared values, as {@link
 * World#createMany} would give them.
 *
 * <p>Only the engine implements these interfaces.
 */
public final class EntityFactory {
  private EntityFactory() {}

  /** A factory for one type of data. */
  public static <A extends Record> Of1<A> of(World world, Class<A> a) {
    return TypedFactory.<A, A, A, A>of(world, a);
  }

  /** A factory for two types of data. */
  public static <A extends Record, B extends Record> Of2<A, B> of(
      World world, Class<A> a, Class<B> b) {
    return TypedFactory.<A, B, B, B>of(world, a, b);
  }

  /** A factory for three types of data. */
  public static <A extends Record, B extends Record, C extends Record> Of3<A, B, C> of(
      World world, Class<A> a, Class<B> b, Class<C> c) {
    return TypedFactory.<A, B, C, C>of(world, a, b, c);
  }

  /** A factory for four types of data. */
  public static <A extends Record, B extends Record, C extends Record, D extends Record>
      Of4<A, B, C, D> of(World world, Class<A> a, Class<B> b, Class<C> c, Class<D> d) {
    return TypedFactory.<A, B, C, D>of(world, a, b, c, d);
  }

  /** Takes one value. */
  public interface Of1<A> {
    /** Creates an entity. */
    Entity create(A a);

    /** A factory whose entities also get these components. */
    Of1<A> with(Object... components);
  }

  /** Takes two values. */
  public interface Of2<A, B> {
    /** Creates an entity. */
    Entity create(A a, B b);

    /** A factory whose entities also get these components. */
    Of2<A, B> with(Object... components);
  }

  /** Takes three values. */
  public interface Of3<A, B, C> {
    /** Creates an entity. */
    Entity create(A a, B b, C c);

    /** A factory whose entities also get these components. */
    Of3<A, B, C> with(Object... components);
  }

  /** Takes four values. */
  public interface Of4<A, B, C, D> {
    /** Creates an entity. */
    Entity create(A a, B b, C c, D d);

    /** A factory whose entities also get these components. */
    Of4<A, B, C, D> with(Object... components);
  }
}
