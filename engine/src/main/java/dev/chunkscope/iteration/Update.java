package dev.chunkscope.iteration;

/** The lambdas that work out a new value of their first component, for each entity. */
public final class Update {
  private Update() {}

  /** Over one component. */
  @FunctionalInterface
  public interface Of1<A> {
    /** The new value of {@code a}. */
    A apply(A a);
  }

  /** Over two components. */
  @FunctionalInterface
  public interface Of2<A, B> {
    /** The new value of {@code a}. */
    A apply(A a, B b);
  }

  /** Over three components. */
  @FunctionalInterface
  public interface Of3<A, B, C> {
    /** The new value of {@code a}. */
    A apply(A a, B b, C c);
  }

  /** Over four components. */
  @FunctionalInterface
  public interface Of4<A, B, C, D> {
    /** The new value of {@code a}. */
    A apply(A a, B b, C c, D d);
  }

  /** Over five components. */
  @FunctionalInterface
  public interface Of5<A, B, C, D, E> {
    /** The new value of {@code a}. */
    A apply(A a, B b, C c, D d, E e);
  }
}
