package dev.chunkscope.internal.access;

import static dev.chunkscope.internal.access.HiddenClass.descOf;
import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_Double;
import static java.lang.constant.ConstantDescs.CD_Enum;
import static java.lang.constant.ConstantDescs.CD_Float;
import static java.lang.constant.ConstantDescs.CD_Integer;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_VarHandle;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_float;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.chunkscope.component.Entity;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Writes the {@link Accessor} of one record type as a class of its own.
 *
 * <p>Each method has the record's {@linkplain Piece pieces} in local variables. That takes few
 * checked accesses, zeroes the padding, and lets a write gather every field before it stores any.
 * It calls little but handles, which are inlined even if the method was never profiled. Composed
 * method handles run as fast in the end, but take a game's first second to get there.
 */
final class AccessorCode {
  private static final ClassDesc MEMORY = descOf(MemorySegment.class);
  private static final ClassDesc BYTES = descOf(Bytes.class);
  private static final ClassDesc WORDS = CD_long.arrayType();
  private static final MethodTypeDesc GATHER = MethodTypeDesc.of(CD_long, CD_Object);
  private static final MethodTypeDesc WRITE =
      MethodTypeDesc.of(CD_void, MEMORY, CD_long, CD_Object);

  /** A constructor's handle takes under 255 slots of arguments, and a long takes two. */
  private static final int MAX_FIELDS = 120;

  /** With more, a method could be too long for the JIT compiler to take. */
  private static final int MAX_PARTS = 200;

  /** With more, a method that gathers them itself is too long to be inlined. */
  private static final int MAX_PARTS_IN_PLACE = 7;

  /** The first local variable that is no method's parameter. */
  private static final int FIRST_LOCAL = 5;

  private final MemberCode members;
  private final Part record;
  private final List<Part> parts;
  private final int size;
  private final List<Piece> inMemory;
  private final Map<Integer, VarHandle> handles = new HashMap<>();
  private final List<Piece> words;

  /** Whether each piece is gathered by a method of its own, to keep the others short. */
  private final boolean isLarge;

  private AccessorCode(Part record, int size, boolean direct) {
    this.record = record;
    this.size = size;
    members = new MemberCode(record, direct);
    parts = record.all();
    inMemory = Piece.floatsApart(parts, size);
    isLarge = parts.size() > MAX_PARTS_IN_PLACE;
    words = Piece.words(size);
  }

  /** Whether a record is small enough to have such a class. */
  static boolean fits(Part record) {
    List<Part> parts = record.all();
    for (Part part : parts) {
      if (part.fields().size() > MAX_FIELDS) {
        return false;
      }
    }
    return parts.size() <= MAX_PARTS;
  }

  /**
   * @param direct whether the class is to name the record's members: see {@link MemberCode}
   */
  static Accessor of(Part record, int size, boolean direct) {
    AccessorCode code = new AccessorCode(record, size, direct);
    return (Accessor) Templates.instantiate(code.members.made.define(code::methods));
  }

  private void methods(ClassBuilder type) {
    method(type, "size", MethodTypeDesc.of(CD_int), code -> code.loadConstant(size).ireturn());
    method(type, "read", MethodTypeDesc.of(CD_Object, MEMORY, CD_long), this::read);
    method(type, "write", WRITE, code -> write(code, true));
    method(type, "writeAnyEntity", WRITE, code -> write(code, false));
    method(type, "unpack", MethodTypeDesc.of(CD_Object, CD_long, WORDS, CD_int), this::unpack);
    method(type, "pack", MethodTypeDesc.of(CD_long, CD_Object, WORDS, CD_int), this::pack);
    if (isLarge) {
      gatheringMethods(type);
    }
  }

  private void gatheringMethods(ClassBuilder type) {
    Set<String> written = new HashSet<>();
    for (Piece piece : Stream.concat(inMemory.stream(), words.stream()).toList()) {
      if (written.add(nameOf(piece))) {
        type.withMethodBody(
            nameOf(piece), GATHER, ACC_STATIC, code -> gather(code, 0, piece).lreturn());
      }
    }
  }

  private static void method(
      ClassBuilder type, String name, MethodTypeDesc signature, Consumer<CodeBuilder> body) {
    type.withMethodBody(name, signature, ACC_PUBLIC | ACC_FINAL, body);
  }

  private void read(CodeBuilder code) {
    tellOffHeap(code);
    for (Piece piece : inMemory) {
      if (piece.isOdd()) {
        oddPlaceOf(code, piece).loadConstant(piece.size());
        call(code, BYTES, "word", CD_long, MEMORY, CD_long, CD_int);
      } else {
        placeOf(code, piece)
            .invokevirtual(CD_VarHandle, "get", MethodTypeDesc.of(kindOf(piece), MEMORY, CD_long))
            .conversion(TypeKind.from(kindOf(piece)), TypeKind.LONG);
      }
      code.lstore(localOf(piece));
    }
    make(code, record, inMemory).areturn();
  }

  private void write(CodeBuilder code, boolean refusesPlaceholders) {
    gatherAll(code, 4, inMemory, refusesPlaceholders);
    tellOffHeap(code);
    for (Piece piece : inMemory) {
      if (piece.isOdd()) {
        oddPlaceOf(code, piece).lload(localOf(piece)).loadConstant(piece.size());
        call(code, BYTES, "setWord", CD_void, MEMORY, CD_long, CD_long, CD_int);
      } else {
        placeOf(code, piece)
            .lload(localOf(piece))
            .conversion(TypeKind.LONG, TypeKind.from(kindOf(piece)))
            .invokevirtual(
                CD_VarHandle, "set", MethodTypeDesc.of(CD_void, MEMORY, CD_long, kindOf(piece)));
      }
    }
    code.return_();
  }

  private void unpack(CodeBuilder code) {
    for (Piece word : words) {
      if (word.number() == 0) {
        code.lload(1);
      } else {
        code.aload(3).iload(4).loadConstant(word.number()).iadd().laload();
      }
      code.lstore(localOf(word));
    }
    make(code, record, words).areturn();
  }

  private void pack(CodeBuilder code) {
    gatherAll(code, 1, words, true);
    for (Piece word : words) {
      if (word.number() > 0) {
        code.aload(2).iload(3).loadConstant(word.number()).iadd().lload(localOf(word)).lastore();
      }
    }
    (words.isEmpty() ? code.lconst_0() : code.lload(FIRST_LOCAL)).lreturn();
  }

  /** As {@link Bytes#offHeap}, for the method's memory. */
  private void tellOffHeap(CodeBuilder code) {
    members.made.load(code, Bytes.OFF_HEAP, Class.class).aload(1);
    code.invokevirtual(CD_Class, "cast", MethodTypeDesc.of(CD_Object, CD_Object));
    code.checkcast(MEMORY).astore(1);
  }

  /** Pushes a piece's handle, and the place of its record. */
  private CodeBuilder placeOf(CodeBuilder code, Piece piece) {
    VarHandle handle = handles.computeIfAbsent(piece.number(), _ -> piece.handle(size));
    return members.made.load(code, handle, VarHandle.class).aload(1).lload(2);
  }

  private static CodeBuilder oddPlaceOf(CodeBuilder code, Piece piece) {
    return code.aload(1).lload(2).loadConstant((long) piece.offset()).ladd();
  }

  private static ClassDesc kindOf(Piece piece) {
    return piece.size() == Long.BYTES ? CD_long : CD_int;
  }

  /** Pushes a part that is made from the pieces. */
  private CodeBuilder make(CodeBuilder code, Part part, List<Piece> pieces) {
    if (part.type().isEnum()) {
      members.made.load(code, part.type().getEnumConstants(), Object[].class);
      members.cast(bits(code, part, pieces).l2i().aaload(), part.type());
    } else if (part.isScalar()) {
      fromBits(bits(code, part, pieces), part.type());
    } else {
      members.construct(code, part, () -> part.fields().forEach(it -> make(code, it, pieces)));
    }
    return code;
  }

  /** Pushes a long whose low bits are a scalar's. */
  private static CodeBuilder bits(CodeBuilder code, Part scalar, List<Piece> pieces) {
    int holder = 0;
    while (!pieces.get(holder).holds(scalar)) {
      holder++;
    }
    int shift = pieces.get(holder).shiftOf(scalar);
    code.lload(localOf(pieces.get(holder)));
    return shift == 0 ? code : code.loadConstant(shift).lushr();
  }

  private static void fromBits(CodeBuilder code, Class<?> primitive) {
    switch (primitive.descriptorString()) {
      case "J" -> {}
      case "D" -> call(code, CD_Double, "longBitsToDouble", CD_double, CD_long);
      case "F" -> call(code.l2i(), CD_Float, "intBitsToFloat", CD_float, CD_int);
      case "Z" -> call(code.l2i().sipush(0xff).iand(), CD_Integer, "signum", CD_int, CD_int);
      case "B" -> code.l2i().i2b();
      case "S" -> code.l2i().i2s();
      case "C" -> code.l2i().i2c();
      default -> code.l2i();
    }
  }

  /** Fills the pieces from the record that is in a local variable. */
  private void gatherAll(
      CodeBuilder code, int value, List<Piece> pieces, boolean refusesPlaceholders) {
    for (Piece piece : pieces) {
      if (isLarge) {
        code.aload(value).invokestatic(members.made.name, nameOf(piece), GATHER);
      } else {
        gather(code, value, piece);
      }
      code.lstore(localOf(piece));
    }
    for (Part part : parts) {
      if (refusesPlaceholders && part.type() == Entity.class) {
        code.loadConstant(part.name());
        part.fields().forEach(half -> make(code, half, pieces));
        call(code, descOf(PlaceholderCheck.class), "inField", CD_void, CD_String, CD_int, CD_int);
      }
    }
  }

  /** Pushes one piece of the record that is in a local variable. */
  private CodeBuilder gather(CodeBuilder code, int value, Piece piece) {
    code.lconst_0();
    for (Part part : parts) {
      if (piece.holds(part)) {
        reach(code, value, part.path(), part.name());
        toBits(code, part.type());
        if (part.size() < piece.size()) {
          code.loadConstant(Part.maskOf(part.size()))
              .land()
              .loadConstant(piece.shiftOf(part))
              .lshl();
        }
        code.lor();
      }
    }
    return code;
  }

  /** Pushes the value at the end of a path, from the record that is in a local variable. */
  private void reach(CodeBuilder code, int value, List<RecordComponent> path, String name) {
    if (path.isEmpty()) {
      code.aload(value);
      return;
    }
    List<RecordComponent> toOwner = path.subList(0, path.size() - 1);
    String owner = name.substring(0, name.lastIndexOf('.'));
    members.access(code, path.getLast(), () -> reach(code, value, toOwner, owner));
    if (!path.getLast().getType().isPrimitive()) {
      Label present = code.newLabel();
      code.dup().ifnonnull(present).loadConstant(name);
      call(code, descOf(Accessor.class), "nullField", descOf(RuntimeException.class), CD_String);
      code.athrow().labelBinding(present);
    }
  }

  /** Turns the scalar on the stack into a long. */
  private static void toBits(CodeBuilder code, Class<?> scalar) {
    if (scalar.isEnum()) {
      code.checkcast(CD_Enum).invokevirtual(CD_Enum, "ordinal", MethodTypeDesc.of(CD_int)).i2l();
    } else if (scalar == float.class) {
      call(code, CD_Float, "floatToRawIntBits", CD_int, CD_float).i2l();
    } else if (scalar == double.class) {
      call(code, CD_Double, "doubleToRawLongBits", CD_long, CD_double);
    } else if (scalar != long.class) {
      code.i2l();
    }
  }

  private static CodeBuilder call(
      CodeBuilder code, ClassDesc owner, String name, ClassDesc result, ClassDesc... takes) {
    return code.invokestatic(owner, name, MethodTypeDesc.of(result, takes));
  }

  private static String nameOf(Piece piece) {
    return "bytes" + piece.offset() + "To" + (piece.offset() + piece.size());
  }

  private static int localOf(Piece piece) {
    return FIRST_LOCAL + 2 * piece.number();
  }
}
