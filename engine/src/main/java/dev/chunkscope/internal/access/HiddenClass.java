package dev.chunkscope.internal.access;

import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_MethodHandles;
import static java.lang.constant.ConstantDescs.CD_MethodHandles_Lookup;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A class that is written at run time, and can use any object as a constant. */
final class HiddenClass {
  final ClassDesc name;
  private final MethodHandles.Lookup home;
  private final ClassDesc base;
  private final List<Object> constants = new ArrayList<>();
  private final List<ClassDesc> constantTypes = new ArrayList<>();

  /** One in the package and nest of a lookup's class. */
  HiddenClass(MethodHandles.Lookup home, String simpleName, Class<?> base) {
    this.home = home;
    name = ClassDesc.of(home.lookupClass().getPackageName(), simpleName);
    this.base = descOf(base);
  }

  static ClassDesc descOf(Class<?> type) {
    return ClassDesc.ofDescriptor(type.descriptorString());
  }

  /** Pushes a constant. */
  <T> CodeBuilder load(CodeBuilder code, T constant, Class<T> type) {
    code.getstatic(name, "constant" + constants.size(), descOf(type));
    constants.add(constant);
    constantTypes.add(descOf(type));
    return code;
  }

  /** Defines the class with these methods. */
  MethodHandles.Lookup define(Consumer<ClassBuilder> methods) {
    byte[] bytes =
        ClassFile.of()
            .build(
                name,
                type -> {
                  methods.accept(type.withSuperclass(base).withFlags(ACC_FINAL));
                  type.withMethodBody(INIT_NAME, MTD_void, 0, this::construct);
                  for (int i = 0; i < constants.size(); i++) {
                    type.withField("constant" + i, constantTypes.get(i), ACC_STATIC | ACC_FINAL);
                  }
                  type.withMethodBody(CLASS_INIT_NAME, MTD_void, ACC_STATIC, this::setConstants);
                });
    return Templates.define(home, bytes, constants.toArray());
  }

  private void construct(CodeBuilder code) {
    code.aload(0).invokespecial(base, INIT_NAME, MTD_void).return_();
  }

  private void setConstants(CodeBuilder code) {
    code.invokestatic(CD_MethodHandles, "lookup", MethodTypeDesc.of(CD_MethodHandles_Lookup))
        .loadConstant(CD_Object)
        .invokestatic(
            descOf(Templates.class),
            "constants",
            MethodTypeDesc.of(CD_Object, CD_MethodHandles_Lookup, CD_Class))
        .checkcast(CD_Object.arrayType());
    for (int i = 0; i < constants.size(); i++) {
      ClassDesc type = constantTypes.get(i);
      code.dup().loadConstant(i).aaload().checkcast(type).putstatic(name, "constant" + i, type);
    }
    code.return_();
  }
}
