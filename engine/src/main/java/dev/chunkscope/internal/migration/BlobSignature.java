package dev.chunkscope.internal.migration;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parses the signature of a blob, such as {@code Stats(String name, [LOW, HIGH][] tiers)}. */
final class BlobSignature {
  /** How one value is packed. */
  sealed interface Shape {}

  record Scalar(String name) implements Shape {}

  record Constants(List<String> names) implements Shape {}

  record Sequence(Shape element) implements Shape {}

  record Fields(String name, Map<String, Shape> byName) implements Shape {}

  private final String text;
  private int at;

  private BlobSignature(String text) {
    this.text = text;
  }

  static Shape parse(String signature) {
    return new BlobSignature(signature).shape();
  }

  private Shape shape() {
    Shape shape = skip("[") ? constants() : scalarOrFields();
    while (skip("[]")) {
      shape = new Sequence(shape);
    }
    return shape;
  }

  private Shape constants() {
    List<String> names = new ArrayList<>();
    for (; !skip("]"); skip(", ")) {
      names.add(word());
    }
    return new Constants(names);
  }

  private Shape scalarOrFields() {
    String name = word();
    if (!skip("(")) {
      return new Scalar(name);
    }
    Map<String, Shape> fields = new LinkedHashMap<>();
    for (; !skip(")"); skip(", ")) {
      Shape field = shape();
      skip(" ");
      fields.put(word(), field);
    }
    return new Fields(name, fields);
  }

  private String word() {
    int start = at;
    while (at < text.length() && "()[], ".indexOf(text.charAt(at)) < 0) {
      at++;
    }
    if (at == start) {
      throw new DataLoss("its description is damaged");
    }
    return text.substring(start, at);
  }

  private boolean skip(String expected) {
    boolean found = text.startsWith(expected, at);
    at += found ? expected.length() : 0;
    return found;
  }
}
