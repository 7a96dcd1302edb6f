package dev.chunkscope.analysis.edit;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.StringJoiner;

/** The line that declares a type, as far as a census can tell it. */
final class Declaration {
  private Declaration() {}

  static String of(TypeInfo type, Language language) {
    return language == Language.JAVA ? java(type) : csharp(type);
  }

  private static String java(TypeInfo type) {
    StringJoiner line = new StringJoiner(" ");
    if (type.enableable()) {
      line.add("@Enableable");
    }
    if (type.isCleanup()) {
      line.add("@Cleanup");
    }
    type.inlineCapacity().ifPresent(it -> line.add("@BufferElement(inlineCapacity = " + it + ")"));
    if (type.is(ComponentKind.SHARED)) {
      line.add("@Shared");
    }
    if (type.is(ComponentKind.CHUNK)) {
      line.add("@ChunkComponent");
    }
    String name = Edit.identifierOf(type);
    if (type.is(ComponentKind.MANAGED)) {
      return line.add("class " + name + " { ... }").toString();
    }
    return line.add("record " + name + (type.is(ComponentKind.TAG) ? "() {}" : "(...) {}"))
        .toString();
  }

  private static String csharp(TypeInfo type) {
    String kind =
        type.is(ComponentKind.BUFFER)
            ? "BufferElementData"
            : type.is(ComponentKind.SHARED) ? "SharedComponentData" : "ComponentData";
    String contract = (type.isCleanup() ? "ICleanup" : "I") + kind;
    StringJoiner line = new StringJoiner(" ");
    type.inlineCapacity().ifPresent(it -> line.add("[InternalBufferCapacity(" + it + ")]"));
    return line.add(type.is(ComponentKind.MANAGED) ? "class" : "struct")
        .add(Edit.identifierOf(type))
        .add(":")
        .add(contract + (type.enableable() ? ", IEnableableComponent" : ""))
        .toString();
  }
}
