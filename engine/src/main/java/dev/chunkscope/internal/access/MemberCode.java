package dev.chunkscope.internal.access;

import static dev.chunkscope.internal.access.HiddenClass.descOf;
import static java.lang.constant.ConstantDescs.CD_MethodHandle;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;

import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;

/**
 * Writes the calls to a record's constructors and accessors, which may be private.
 *
 * <p>Where the record is in the engine's module, as on a class path, the code joins its nest and
 * names them. Otherwise it calls method handles, which are several times slower until the game is
 * warm.
 */
final class MemberCode {
  final HiddenClass made;
  private final boolean direct;

  MemberCode(Part record, boolean direct) {
    this.direct = direct;
    made =
        new HiddenClass(
            direct ? lookupIn(record.type()) : MethodHandles.lookup(),
            "RecordAccessor",
            Accessor.class);
  }

  /** Whether code in a record's nest may be defined, and can name all the types within it. */
  static boolean canName(Part record) {
    for (Part part : record.all()) {
      Class<?> type = part.type();
      if (!type.isPrimitive()
          && !(type.getModule().equals(MemberCode.class.getModule())
              && sees(record.type(), type, type.getModifiers())
              && (type.isEnum()
                  || sees(record.type(), type, RecordMembers.canonical(type).getModifiers())))) {
        return false;
      }
    }
    return true;
  }

  private static boolean sees(Class<?> from, Class<?> owner, int modifiers) {
    return Modifier.isPublic(modifiers)
        || from.isNestmateOf(owner)
        || (!Modifier.isPrivate(modifiers) && from.getPackageName().equals(owner.getPackageName()));
  }

  private static MethodHandles.Lookup lookupIn(Class<?> record) {
    try {
      return MethodHandles.privateLookupIn(record, MethodHandles.lookup());
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot join the nest of " + record.getName(), e);
    }
  }

  /** Pushes a new record, with the arguments that {@code fields} pushes. */
  void construct(CodeBuilder code, Part record, Runnable fields) {
    if (!direct) {
      // Called directly, the handle would get code and a profile of its own, too young to inline
      // by.
      MethodHandle constructor = RecordMembers.constructor(record.type());
      invoke(
          code,
          MethodHandles.filterReturnValue(constructor, MethodHandles.identity(record.type())),
          fields);
      return;
    }
    ClassDesc[] takes = new ClassDesc[record.fields().size()];
    for (int i = 0; i < takes.length; i++) {
      takes[i] = descOf(record.fields().get(i).type());
    }
    code.new_(descOf(record.type())).dup();
    fields.run();
    code.invokespecial(descOf(record.type()), INIT_NAME, MethodTypeDesc.of(CD_void, takes));
  }

  /** Pushes a field of the record that {@code owner} pushes. */
  void access(CodeBuilder code, RecordComponent field, Runnable owner) {
    if (!direct) {
      invoke(code, RecordMembers.accessor(field), owner);
      return;
    }
    ClassDesc record = descOf(field.getDeclaringRecord());
    owner.run();
    code.checkcast(record)
        .invokevirtual(record, field.getName(), MethodTypeDesc.of(descOf(field.getType())));
  }

  /** Makes the object on the stack fit for an argument of its type. */
  void cast(CodeBuilder code, Class<?> type) {
    if (direct) {
      code.checkcast(descOf(type));
    }
  }

  private void invoke(CodeBuilder code, MethodHandle member, Runnable arguments) {
    MethodHandle erased = member.asType(member.type().erase());
    made.load(code, erased, MethodHandle.class);
    arguments.run();
    code.invokevirtual(
        CD_MethodHandle, "invokeExact", erased.type().describeConstable().orElseThrow());
  }
}
