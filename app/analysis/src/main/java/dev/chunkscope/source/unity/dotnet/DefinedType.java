package dev.chunkscope.source.unity.dotnet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class, struct, enum or interface that a loaded assembly defines. */
public final class DefinedType implements ClrType {
  private static final int INTERFACE = 0x20;
  private static final int LAYOUT_MASK = 0x18;
  private static final int EXPLICIT_LAYOUT = 0x10;
  private static final int STATIC_FIELD = 0x10;
  private static final int ACCESS_MASK = 0x07;
  private static final int PRIVATE = 0x01;
  private static final int MAX_SUPERTYPES = 256;

  private final Assembly assembly;
  private final Row row;
  private final TypeName name;
  private final List<ClrType> arguments;
  private @Nullable List<Field> fields;

  DefinedType(Assembly assembly, Row row, TypeName name, List<ClrType> arguments) {
    this.assembly = assembly;
    this.row = row;
    this.name = name;
    this.arguments = List.copyOf(arguments);
  }

  DefinedType with(List<ClrType> genericArguments) {
    return new DefinedType(assembly, row, name, genericArguments);
  }

  @Override
  public TypeName typeName() {
    return name;
  }

  @Override
  public List<ClrType> arguments() {
    return arguments;
  }

  /** Whether it has generic parameters that are not filled in. Its members cannot then be read. */
  public boolean isOpen() {
    return row.referrers(Table.GENERIC_PARAM, 2).size() != arguments.size();
  }

  public boolean isInterface() {
    return (row.value(0) & INTERFACE) != 0;
  }

  public boolean isEnum() {
    return extendsDirectly("System.Enum");
  }

  @Override
  public boolean isValueType() {
    return isEnum() || (extendsDirectly("System.ValueType") && !is("System.Enum"));
  }

  private boolean extendsDirectly(String fullName) {
    return base().filter(base -> base.is(fullName)).isPresent();
  }

  private Optional<ClrType> base() {
    Row base = row.target(3);
    return base.isNone() ? Optional.empty() : Optional.of(signatures().typeAt(base));
  }

  /** Its base classes, nearest first, as far as the first that is absent. */
  public List<ClrType> baseClasses() {
    List<ClrType> chain = new ArrayList<>();
    Optional<ClrType> next = base();
    while (next.isPresent()) {
      chain.add(next.get());
      requireFew(chain);
      next = next.get() instanceof DefinedType defined ? defined.base() : Optional.empty();
    }
    return chain;
  }

  /** The interfaces that it implements, inherited ones included. */
  public Set<ClrType> interfaces() {
    Set<ClrType> found = new LinkedHashSet<>();
    Deque<ClrType> pending = new ArrayDeque<>(baseClasses());
    pending.addFirst(this);
    while (!pending.isEmpty()) {
      if (pending.pop() instanceof DefinedType next) {
        for (Row implemented : next.row.referrers(Table.INTERFACE_IMPL, 0)) {
          ClrType type = next.signatures().typeAt(implemented.target(1));
          if (found.add(type)) {
            requireFew(found);
            pending.add(type);
          }
        }
      }
    }
    return found;
  }

  private void requireFew(Collection<ClrType> supertypes) {
    if (supertypes.size() > MAX_SUPERTYPES) {
      throw new MetadataException("the supertypes of " + name.fullName() + " do not end");
    }
  }

  @Override
  public List<Field> fields() {
    if (fields == null) {
      List<Field> all = new ArrayList<>(declaredFields(true));
      for (ClrType base : isValueType() ? List.<ClrType>of() : baseClasses()) {
        all.addAll(base instanceof DefinedType known ? known.declaredFields(false) : base.fields());
      }
      fields = List.copyOf(all);
    }
    return fields;
  }

  /** Its instance fields, without those that it inherits. */
  public List<Field> declaredFields() {
    return isValueType() ? fields() : declaredFields(true);
  }

  private List<Field> declaredFields(boolean withPrivate) {
    boolean explicit = (row.value(0) & LAYOUT_MASK) == EXPLICIT_LAYOUT;
    List<Field> declared = new ArrayList<>();
    for (Row field : row.run(4)) {
      int flags = field.value(0);
      if ((flags & STATIC_FIELD) == 0 && (withPrivate || (flags & ACCESS_MASK) > PRIVATE)) {
        OptionalInt offset =
            explicit ? firstValue(field.referrers(Table.FIELD_LAYOUT, 1), 0) : OptionalInt.empty();
        declared.add(
            new Field(
                field.string(1),
                signatures().fieldType(field.blob(2)),
                offset,
                Signatures.isVolatile(field.blob(2))));
      }
    }
    return declared;
  }

  /** The custom attribute whose class has this simple name, if the type carries it. */
  public Optional<Attribute> attribute(String simpleName) {
    return assembly.attributesOf(row, simpleName).stream().findFirst();
  }

  /** The largest alignment that {@code StructLayout.Pack} allows; 0 if it is not set. */
  int declaredPacking() {
    return firstValue(row.referrers(Table.CLASS_LAYOUT, 2), 0).orElse(0);
  }

  /** {@code StructLayout.Size}; 0 if it is not set. */
  int declaredSize() {
    return firstValue(row.referrers(Table.CLASS_LAYOUT, 2), 1).orElse(0);
  }

  private static OptionalInt firstValue(List<Row> rows, int column) {
    return rows.isEmpty() ? OptionalInt.empty() : OptionalInt.of(rows.getFirst().value(column));
  }

  private Signatures signatures() {
    return new Signatures(assembly, arguments);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DefinedType type
        && row.equals(type.row)
        && arguments.equals(type.arguments);
  }

  @Override
  public int hashCode() {
    return 31 * row.hashCode() + arguments.hashCode();
  }

  @Override
  public String toString() {
    return displayName();
  }
}
