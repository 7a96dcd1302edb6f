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
import java.lang.reflect.RecordComponent;

/**
 * Writes the calls to a record's constructors and accessors, which may be private.
 *
 * <p>Where it can, the code {@linkplain Nests joins the record's nest} and names them. Otherwise it
 * calls method handles, which are slower until the game is warm, and are not always inlined.
 */
final class MemberCode {
  final HiddenClass made;
  private final boolean direct;

  MemberCode(Part record, boolean direct) {
    this.direct = direct;
    made =
        new HiddenClass(
            direct ? Nests.join(record.type()) : MethodHandles.lookup(),
            "RecordAccessor",
            Accessor.class);
  }

  /** Pushes a new record, with the arguments that {@code fields} pushes. */
  void construct(CodeBuilder code, Part record, Runnable fields) {
    if (!direct) {
      invoke(code, RecordMembers.constructor(record.type()), fields);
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
