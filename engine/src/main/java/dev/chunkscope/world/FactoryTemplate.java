package dev.chunkscope.world;

import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.access.Accessor;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.access.Stage;
import dev.chunkscope.internal.access.Templates;
import java.lang.invoke.MethodHandles;
import java.util.List;

/**
 * Copied for each list of types, so that a factory's class tells the JIT compiler its accessors.
 */
final class FactoryTemplate extends TypedFactory<Object, Object, Object, Object> {
  private static final List<?> TYPES = Templates.constants(MethodHandles.lookup(), List.class);
  private static final Accessor A = accessor(0);
  private static final Accessor B = accessor(1);
  private static final Accessor C = accessor(2);
  private static final Accessor D = accessor(3);
  private static final int FROM_B = Stage.wordsIn(A.size());
  private static final int FROM_C = FROM_B + Stage.wordsIn(B.size());
  private static final int FROM_D = FROM_C + Stage.wordsIn(C.size());

  FactoryTemplate(Recipe recipe) {
    super(recipe);
  }

  /** Beyond the last type, that of the last, which is never called. */
  private static Accessor accessor(int parameter) {
    return Accessor.of((Class<?>) TYPES.get(Math.min(parameter, TYPES.size() - 1)));
  }

  @Override
  public Entity create(Object a) {
    guard.checkOwner();
    words[0] = A.pack(a, words, 0);
    return Bytes.entityOf(finish());
  }

  @Override
  public Entity create(Object a, Object b) {
    guard.checkOwner();
    words[FROM_B] = B.pack(b, words, FROM_B);
    return create(a);
  }

  @Override
  public Entity create(Object a, Object b, Object c) {
    guard.checkOwner();
    words[FROM_C] = C.pack(c, words, FROM_C);
    return create(a, b);
  }

  @Override
  public Entity create(Object a, Object b, Object c, Object d) {
    guard.checkOwner();
    words[FROM_D] = D.pack(d, words, FROM_D);
    return create(a, b, c);
  }
}
