package dev.chunkscope.source.unity.dotnet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Writes a small assembly, straight from ECMA-335. Each call that describes a type applies to the
 * one that was started last. Types of other assemblies are named {@code Assembly:Ns.Outer+Inner}.
 */
public final class TestAssembly {
  private static final int TYPE_REF = 0x01;
  private static final int TYPE_DEF = 0x02;
  private static final int FIELD = 0x04;
  private static final int ATTRIBUTE = 0x0c;

  private final String name;
  private final SortedMap<Integer, List<Bytes>> tables = new TreeMap<>();
  private final Bytes strings = new Bytes().u8(0);
  private final Bytes blobs = new Bytes().u8(0);
  private final Map<String, Integer> tokens = new HashMap<>();
  private final SortedMap<Integer, List<Bytes>> attributesByOwner = new TreeMap<>();

  public TestAssembly(String name) {
    this.name = name;
    add(0x00, new Bytes().u16(0, string(name + ".dll"), 0, 0, 0));
    add(0x20, new Bytes().zeros(18).u16(string(name), 0));
  }

  public TestAssembly struct(String type, Sig... fields) {
    return start(type, 0x08, token("netstandard:System.ValueType")).fields(fields);
  }

  public TestAssembly explicitStruct(String type) {
    return start(type, 0x10, token("netstandard:System.ValueType"));
  }

  public TestAssembly enumeration(String type, Sig base) {
    return start(type, 0, token("netstandard:System.Enum")).fields(base).field(0x16, "First", base);
  }

  public TestAssembly subclass(String type, String base, Sig... fields) {
    return start(type, 0, token(base)).fields(fields);
  }

  public TestAssembly anInterface(String type) {
    return start(type, 0x20, 0);
  }

  private TestAssembly start(String type, int flags, int base) {
    int plus = type.lastIndexOf('+');
    int row = add(TYPE_DEF, new Bytes().i32(flags).add(names(type)).u16(base, count(FIELD) + 1, 1));
    tokens.put(type, row << 2);
    if (plus >= 0) {
      add(0x29, new Bytes().u16(row, token(type.substring(0, plus)) >> 2));
    }
    int arity = type.matches(".*`\\d") ? type.charAt(type.length() - 1) - '0' : 0;
    for (int parameter = 0; parameter < arity; parameter++) {
      add(0x2a, new Bytes().u16(parameter, 0, row << 1, string("T")));
    }
    return this;
  }

  public TestAssembly fields(Sig... types) {
    for (int i = 0; i < types.length; i++) {
      field(0x06, "f" + i, types[i]);
    }
    return this;
  }

  public TestAssembly privateField(Sig type) {
    return field(0x01, "hidden", type);
  }

  public TestAssembly fieldAt(int offset, Sig type) {
    field(0x06, "at" + offset, type);
    add(0x10, new Bytes().i32(offset).u16(count(FIELD)));
    return this;
  }

  private TestAssembly field(int flags, String field, Sig type) {
    add(
        FIELD,
        new Bytes().u16(flags, string(field), blob(new Bytes().u8(0x06).add(type.in(this)))));
    return this;
  }

  public TestAssembly layout(int pack, int size) {
    add(0x0f, new Bytes().u16(pack).i32(size).u16(count(TYPE_DEF)));
    return this;
  }

  public TestAssembly implementing(String type) {
    add(0x09, new Bytes().u16(count(TYPE_DEF), token(type)));
    return this;
  }

  public TestAssembly attribute(String type, Bytes argument) {
    return attribute(count(TYPE_DEF) << 5 | 3, type, argument);
  }

  /** An attribute of the assembly itself, whose argument is a type. */
  public TestAssembly assemblyAttribute(String type, String typeArgument) {
    return attribute(
        1 << 5 | 14, type, new Bytes().compressed(typeArgument.length()).text(typeArgument));
  }

  private TestAssembly attribute(int owner, String type, Bytes argument) {
    int constructor = add(0x0a, new Bytes().u16(token(type) >> 2 << 3 | 1, string(".ctor"), 0));
    int value = blob(new Bytes().u16(1).add(argument).u16(0));
    attributesByOwner
        .computeIfAbsent(owner, _ -> new ArrayList<>())
        .add(new Bytes().u16(owner, constructor << 3 | 3, value));
    return this;
  }

  public TestAssembly forwarding(String type, String toAssembly) {
    add(0x27, new Bytes().i32(0x200000, 0).add(names(type)).u16(assemblyRef(toAssembly) << 2 | 1));
    return this;
  }

  /** The TypeDefOrRef value of a type that was started earlier, or of one in a named assembly. */
  int token(String type) {
    if (!tokens.containsKey(type)) {
      int colon = type.indexOf(':');
      int plus = type.lastIndexOf('+');
      int scope =
          plus >= 0
              ? token(type.substring(0, plus)) | 3
              : assemblyRef(type.substring(0, colon)) << 2 | 2;
      tokens.put(
          type,
          add(TYPE_REF, new Bytes().u16(scope).add(names(type.substring(colon + 1)))) << 2 | 1);
    }
    return tokens.get(type);
  }

  private int assemblyRef(String assembly) {
    return add(0x23, new Bytes().zeros(14).u16(string(assembly), 0, 0));
  }

  private Bytes names(String type) {
    int cut = Math.max(type.lastIndexOf('+'), type.lastIndexOf('.'));
    String namespace = cut < 0 || type.contains("+") ? "" : type.substring(0, cut);
    return new Bytes().u16(string(type.substring(cut + 1)), string(namespace));
  }

  private int string(String text) {
    int offset = strings.size();
    strings.text(text).u8(0);
    return offset;
  }

  private int blob(Bytes blob) {
    int offset = blobs.size();
    blobs.compressed(blob.size()).add(blob);
    return offset;
  }

  private int add(int table, Bytes row) {
    tables.computeIfAbsent(table, _ -> new ArrayList<>()).add(row);
    return count(table);
  }

  private int count(int table) {
    return tables.getOrDefault(table, List.of()).size();
  }

  public Path writeTo(Path folder) {
    Bytes metadata = metadata();
    Bytes file =
        new Bytes()
            .text("MZ")
            .padTo(0x3c)
            .i32(0x40)
            .text("PE")
            .u16(0, 0x14c, 1)
            .zeros(12)
            .u16(224, 0x2002);
    file.add(new Bytes().u16(0x10b).padTo(208).i32(0x2000, 72).padTo(224));
    file.text(".text")
        .zeros(3)
        .i32(72 + metadata.size(), 0x2000, 72 + metadata.size(), 0x200)
        .padTo(0x200);
    file.add(new Bytes().i32(72, 0x50002, 0x2000 + 72, metadata.size()).padTo(72));
    return file.add(metadata).writeTo(folder.resolve(name + ".dll"));
  }

  private Bytes metadata() {
    tables.put(ATTRIBUTE, attributesByOwner.values().stream().flatMap(List::stream).toList());
    long present = tables.keySet().stream().mapToLong(table -> 1L << table).sum();
    Bytes rows = new Bytes().i32(0).u8(2, 0, 0, 1).i64(present).i64(0);
    tables.values().forEach(table -> rows.i32(table.size()));
    tables.values().forEach(table -> table.forEach(rows::add));
    int start = 72;
    return new Bytes()
        .text("BSJB")
        .u16(1, 1)
        .i32(0, 4)
        .text("v4")
        .zeros(2)
        .u16(0, 3)
        .i32(start, rows.size())
        .text("#~")
        .zeros(2)
        .i32(start + rows.size(), strings.size())
        .text("#Strings")
        .zeros(4)
        .i32(start + rows.size() + strings.size(), blobs.size())
        .text("#Blob")
        .zeros(3)
        .padTo(start)
        .add(rows)
        .add(strings)
        .add(blobs);
  }
}
