package dev.chunkscope.source.sketch;

import dev.chunkscope.input.Fields;
import dev.chunkscope.input.Node;
import dev.chunkscope.layout.BufferPolicy;
import java.util.List;

/** A sketch that has been read and checked, but not built. */
record Sketch(String name, BufferPolicy bufferPolicy, List<Group> groups) {
  static Sketch read(Node top, String defaultName) {
    if (!top.isMapping()) {
      throw top.error(
          "this is not a snapshot, a capture or a Unity file, nor a sketch, which has the keys"
              + " \"components\" and \"entities\".");
    }
    Fields fields = top.fields("name", "bufferPolicy", "components", "entities");
    SketchTypes types = new SketchTypes(fields.entries("components"));
    return new Sketch(
        fields.get("name").filter(name -> !name.isBlank()).map(Node::text).orElse(defaultName),
        fields
            .get("bufferPolicy")
            .map(policy -> policy.choice("buffer policy", BufferPolicy.class))
            .orElse(BufferPolicy.DOUBLING),
        fields.require("entities").items().stream().map(new GroupReader(types)::read).toList());
  }

  long entities() {
    return groups.stream().mapToLong(Group::count).sum();
  }
}
