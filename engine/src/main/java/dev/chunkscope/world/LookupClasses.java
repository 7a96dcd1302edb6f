package dev.chunkscope.world;

import dev.chunkscope.internal.access.Accessor;
import dev.chunkscope.internal.access.Templates;
import java.lang.invoke.MethodHandles;

/** One type's copies of {@link LookupTemplate} and {@link GatheredTemplate}. */
record LookupClasses(MethodHandles.Lookup lookup, MethodHandles.Lookup gathered) {
  static final ClassValue<LookupClasses> BY_TYPE =
      new ClassValue<>() {
        @Override
        protected LookupClasses computeValue(Class<?> type) {
          return new LookupClasses(
              Templates.copy(MethodHandles.lookup(), LookupTemplate.class, type),
              Templates.copy(MethodHandles.lookup(), GatheredTemplate.class, Accessor.of(type)));
        }
      };

  @SuppressWarnings("unchecked") // The copy is that of this type.
  static <T extends Record> ComponentLookup<T> of(World world, Class<T> type) {
    return (ComponentLookup<T>) Templates.instantiate(BY_TYPE.get(type).lookup, world);
  }
}
