package dev.chunkscope.internal.access;

import dev.chunkscope.iteration.Column;
import java.lang.invoke.MethodHandles;

/** A column of records. Each record type has its own subclass. */
public abstract class ColumnWindow extends Window implements Column<Object> {
  private static final ClassValue<ColumnWindow> PROTOTYPES =
      new ClassValue<>() {
        @Override
        protected ColumnWindow computeValue(Class<?> record) {
          return (ColumnWindow)
              Templates.instantiate(
                  Templates.copy(
                      MethodHandles.lookup(), ColumnTemplate.class, Accessor.of(record)));
        }
      };

  ColumnWindow(boolean writable) {
    super(writable);
  }

  public static ColumnWindow of(Class<?> record, boolean writable) {
    return PROTOTYPES.get(record).another(writable);
  }

  abstract ColumnWindow another(boolean forWriting);
}
