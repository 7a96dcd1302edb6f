package dev.chunkscope.source.unity.dotnet;

import java.util.stream.Stream;

/**
 * A type in a signature that a {@link TestAssembly} writes. Names are {@code
 * Assembly:Ns.Outer+Inner}.
 */
@FunctionalInterface
public interface Sig {
  Sig BOOL = code(0x02);
  Sig CHAR = code(0x03);
  Sig BYTE = code(0x05);
  Sig INT = code(0x08);
  Sig LONG = code(0x0a);
  Sig FLOAT = code(0x0c);
  Sig STRING = code(0x0e);

  Bytes in(TestAssembly assembly);

  private static Sig code(int code) {
    return _ -> new Bytes().u8(code);
  }

  static Sig struct(String name) {
    return assembly -> new Bytes().u8(0x11).compressed(assembly.token(name));
  }

  static Sig object(String name) {
    return assembly -> new Bytes().u8(0x12).compressed(assembly.token(name));
  }

  static Sig parameter(int number) {
    return _ -> new Bytes().u8(0x13, number);
  }

  default Sig pointer() {
    return assembly -> new Bytes().u8(0x0f).add(in(assembly));
  }

  default Sig array() {
    return assembly -> new Bytes().u8(0x1d).add(in(assembly));
  }

  default Sig of(Sig... arguments) {
    return assembly -> {
      Bytes signature = new Bytes().u8(0x15).add(in(assembly)).u8(arguments.length);
      Stream.of(arguments).forEach(argument -> signature.add(argument.in(assembly)));
      return signature;
    };
  }
}
