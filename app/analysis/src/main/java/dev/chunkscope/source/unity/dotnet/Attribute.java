package dev.chunkscope.source.unity.dotnet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;

/** A custom attribute. The caller knows what type its constructor's first argument has. */
public final class Attribute {
  private final Assembly assembly;
  private final Row row;

  Attribute(Assembly assembly, Row row) {
    this.assembly = assembly;
    this.row = row;
  }

  public int intArgument() {
    return (int) arguments().u32();
  }

  public long longArgument() {
    return arguments().u64();
  }

  /** The type that a {@code typeof} argument names. */
  public ClrType typeArgument() {
    String text = UTF_8.decode(arguments().counted()).toString();
    return resolve(
        WrittenType.parse(text)
            .orElseThrow(() -> new MetadataException("an attribute's type name cannot be read")));
  }

  private ClrType resolve(WrittenType written) {
    // A name without an assembly is of this assembly, or else of the core library.
    TypeName name = written.name();
    if (name.assembly().isEmpty()) {
      name = name.in(assembly.defined(name).isPresent() ? assembly.name() : TypeName.CORE_LIBRARY);
    }
    List<ClrType> arguments = written.arguments().stream().map(this::resolve).toList();
    ClrType type = Signatures.construct(assembly.resolve(name), false, arguments);
    for (String suffix : written.suffixes()) {
      type = new Indirection(type, suffix);
    }
    return type;
  }

  private Cursor arguments() {
    return row.blob(2).skip(2);
  }
}
