package dev.chunkscope.source.unity.dotnet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One assembly: the types that it defines, forwards and refers to. */
public final class Assembly {
  private final Assemblies all;
  private final Metadata metadata;
  private final Row manifest;
  private final String name;
  private final List<DefinedType> types = new ArrayList<>();
  private final Map<String, DefinedType> typesByName = new HashMap<>();
  private final Map<String, String> forwards = new HashMap<>();
  private final Map<Row, ClrType> references = new HashMap<>();

  Assembly(Assemblies all, Metadata metadata) {
    this.all = all;
    this.metadata = metadata;
    manifest = new Row(metadata, Table.ASSEMBLY, 1);
    name = manifest.string(7);
    for (Row row : metadata.rows(Table.TYPE_DEF)) {
      DefinedType type = new DefinedType(this, row, nameOf(row), List.of());
      types.add(type);
      typesByName.putIfAbsent(type.typeName().fullName(), type);
    }
    for (Row exported : metadata.rows(Table.EXPORTED_TYPE)) {
      Row home = exported.target(4);
      if (home.table() == Table.ASSEMBLY_REF) {
        TypeName type = new TypeName(name, exported.string(3), List.of(exported.string(2)));
        forwards.put(type.fullName(), home.string(6));
      }
    }
  }

  public String name() {
    return name;
  }

  /** The types that it defines, nested ones and {@linkplain DefinedType#isOpen() open} ones too. */
  public List<DefinedType> types() {
    return Collections.unmodifiableList(types);
  }

  /** The types of other assemblies that it refers to. */
  public List<ClrType> references() {
    return metadata.rows(Table.TYPE_REF).stream().map(this::typeAt).toList();
  }

  /** The assembly's own attributes whose class has this simple name. */
  public List<Attribute> attributes(String simpleName) {
    return attributesOf(manifest, simpleName);
  }

  List<Attribute> attributesOf(Row owner, String simpleName) {
    return owner.referrers(Table.CUSTOM_ATTRIBUTE, 0).stream()
        .filter(row -> classNameOf(row.target(1)).equals(simpleName))
        .map(row -> new Attribute(this, row))
        .toList();
  }

  private String classNameOf(Row constructor) {
    Row type =
        switch (constructor.table()) {
          case MEMBER_REF -> constructor.target(0);
          // A method belongs to the last type whose run of methods starts at or before it.
          case METHOD_DEF ->
              new Row(
                  metadata,
                  Table.TYPE_DEF,
                  metadata.firstAtLeast(Table.TYPE_DEF, 5, constructor.number() + 1) - 1);
          default -> throw new MetadataException("an attribute has no constructor");
        };
    return type.table() == Table.TYPE_DEF || type.table() == Table.TYPE_REF ? type.string(1) : "";
  }

  Metadata metadata() {
    return metadata;
  }

  Optional<DefinedType> defined(TypeName type) {
    return Optional.ofNullable(typesByName.get(type.fullName()));
  }

  /** The assembly to which a type has moved. Nested types move with their outermost type. */
  Optional<String> forwarded(TypeName type) {
    return Optional.ofNullable(forwards.get(type.outermost().fullName()));
  }

  ClrType resolve(TypeName type) {
    return all.resolve(type);
  }

  /** The type of a TypeDef or TypeRef row. */
  ClrType typeAt(Row row) {
    return references.computeIfAbsent(row, _ -> resolve(nameOf(row)));
  }

  private TypeName nameOf(Row type) {
    TypeName found = new TypeName(name, type.string(2), List.of(type.string(1)));
    Row scope = scopeOf(type);
    while (scope.table() == type.table() && !scope.isNone()) {
      List<String> path = new ArrayList<>(found.path());
      path.addFirst(scope.string(1));
      found = new TypeName(name, scope.string(2), path);
      scope = scopeOf(scope);
    }
    return scope.table() == Table.ASSEMBLY_REF ? found.in(scope.string(6)) : found;
  }

  /** The enclosing type, or else where the type is kept. */
  private Row scopeOf(Row type) {
    if (type.table() == Table.TYPE_REF) {
      return type.target(0);
    }
    List<Row> nesting = type.referrers(Table.NESTED_CLASS, 0);
    return nesting.isEmpty() ? manifest : nesting.getFirst().target(1);
  }
}
