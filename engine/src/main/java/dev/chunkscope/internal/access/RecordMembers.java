package dev.chunkscope.internal.access;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.stream.Stream;

/** Opens the constructor and accessors of a game's record, which may be private. */
public final class RecordMembers {
  private RecordMembers() {}

  static MethodHandle constructor(Class<?> record) {
    try {
      return MethodHandles.lookup().unreflectConstructor(canonical(record)).asFixedArity();
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot use the constructor of " + record.getName(), e);
    }
  }

  /** For a record with too many fields for a method handle. */
  public static Constructor<?> canonical(Class<?> record) {
    Class<?>[] parameters =
        Stream.of(record.getRecordComponents())
            .map(RecordComponent::getType)
            .toArray(Class<?>[]::new);
    try {
      Constructor<?> canonical = record.getDeclaredConstructor(parameters);
      open(canonical, record);
      return canonical;
    } catch (NoSuchMethodException e) {
      throw new LinkageError("Cannot find the constructor of " + record.getName(), e);
    }
  }

  /** Calls a constructor, and throws what that threw. */
  public static Object construct(Constructor<?> canonical, Object[] values) throws Throwable {
    try {
      return canonical.newInstance(values);
    } catch (InvocationTargetException refused) {
      throw refused.getTargetException();
    }
  }

  public static MethodHandle accessor(RecordComponent field) {
    Method method = field.getAccessor();
    open(method, field.getDeclaringRecord());
    try {
      return MethodHandles.lookup().unreflect(method);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot use " + method, e);
    }
  }

  private static void open(AccessibleObject member, Class<?> record) {
    if (!member.trySetAccessible()) {
      throw new IllegalArgumentException(
          ("The engine cannot reach the record %s. Add this line to the module-info.java of %s:"
                  + "\n    opens %s to dev.chunkscope.engine;")
              .formatted(record.getName(), record.getModule().getName(), record.getPackageName()));
    }
  }
}
