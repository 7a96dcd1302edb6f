package dev.chunkscope.internal.access;

import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.classfile.ClassFile.ACC_SYNTHETIC;
import static java.lang.constant.ConstantDescs.CD_MethodHandles;
import static java.lang.constant.ConstantDescs.CD_MethodHandles_Lookup;

import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;

/** Lets an accessor join the nest of a game's record, where it can name even private members. */
final class Nests {
  private static final Module ENGINE = Nests.class.getModule();
  private static final String DOOR = "Chunkscope$Lookup";

  private Nests() {}

  /** Whether a class in a record's nest could name the engine, and all the types in the record. */
  static boolean canJoin(Part record) {
    Class<?> home = record.type();
    if (!home.getModule().isOpen(home.getPackageName(), ENGINE) || !finds(home, Accessor.class)) {
      return false;
    }
    for (Part part : record.all()) {
      Class<?> type = part.type();
      if (!type.isPrimitive()
          && !(finds(home, type)
              && sees(home, type, type.getModifiers())
              && (type.isEnum()
                  || sees(home, type, RecordMembers.canonical(type).getModifiers())))) {
        return false;
      }
    }
    return true;
  }

  /** A lookup that may define a class in the nest of a record that it {@link #canJoin}. */
  static Lookup join(Class<?> record) {
    ENGINE.addReads(record.getModule());
    ENGINE.addExports(Nests.class.getPackageName(), record.getModule());
    try {
      Lookup opened = MethodHandles.privateLookupIn(record, MethodHandles.lookup());
      return opened.hasFullPrivilegeAccess()
          ? opened
          : MethodHandles.privateLookupIn(record, ofItsOwnModule(opened));
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
  }

  /** Only a record's own module may add to its nest. An open package lets us put a class there. */
  private static synchronized Lookup ofItsOwnModule(Lookup opened) throws Throwable {
    String where = opened.lookupClass().getPackageName();
    String name = where.isEmpty() ? DOOR : where + "." + DOOR;
    Class<?> door = Class.forName(opened.lookupClass().getModule(), name);
    if (door == null) {
      door = opened.defineClass(doorCode(ClassDesc.of(name)));
    }
    return (Lookup) opened.findStatic(door, "get", MethodType.methodType(Lookup.class)).invoke();
  }

  private static byte[] doorCode(ClassDesc name) {
    MethodTypeDesc get = MethodTypeDesc.of(CD_MethodHandles_Lookup);
    return ClassFile.of()
        .build(
            name,
            type ->
                type.withFlags(ACC_SYNTHETIC)
                    .withMethodBody(
                        "get",
                        get,
                        ACC_STATIC,
                        code -> code.invokestatic(CD_MethodHandles, "lookup", get).areturn()));
  }

  private static boolean finds(Class<?> from, Class<?> type) {
    try {
      return from.getModule().canRead(type.getModule())
          && type.equals(Class.forName(type.getName(), false, from.getClassLoader()));
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  private static boolean sees(Class<?> from, Class<?> owner, int modifiers) {
    boolean samePackage =
        from.getModule().equals(owner.getModule())
            && from.getPackageName().equals(owner.getPackageName());
    return from.isNestmateOf(owner)
        || (samePackage && !Modifier.isPrivate(modifiers))
        || (Modifier.isPublic(modifiers)
            && owner.getModule().isExported(owner.getPackageName(), from.getModule()));
  }
}
