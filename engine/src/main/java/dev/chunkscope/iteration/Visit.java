package dev.chunkscope.iteration;

/** The lambdas that are run for each entity, with its row to write through. */
public final class Visit {
  private Visit() {}

  /** Over one component. */
  @FunctionalInterface
  public interface Of1<A> {
    /** Visits one entity. */
    void visit(Row row, A a);
  }

  /** Over two components. */
  @FunctionalInterface
  public interface Of2<A, B> {
    /** Visits one entity. */
    void visit(Row row, A a, B b);
  }

  /** Over three components. */
  @FunctionalInterface
  public interface Of3<A, B, C> {
    /** Visits one entity. */
    void visit(Row row, A a, B b, C c);
  }

  /** Over four components. */
  @FunctionalInterface
  public interface Of4<A, B, C, D> {
    /** Visits one entity. */
    void visit(Row row, A a, B b, C c, D d);
  }

  /** Over five components. */
  @FunctionalInterface
  public interface Of5<A, B, C, D, E> {
    /** Visits one entity. */
    void visit(Row row, A a, B b, C c, D d, E e);
  }
}
