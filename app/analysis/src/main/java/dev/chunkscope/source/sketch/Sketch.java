package dev.chunkscope.source.sketch;

import dev.chunkscope.input.Fields;
import dev.chunkscope.input.Node;
import dev.chunkscope.layout.BufferPolicy;
import dev.chunkscope.layout.ChunkRules;
import java.util.List;

/** A sketch that has been read and checked, but not built. */
record Sketch(String name, ChunkRules rules, List<Group> groups) {
  private static final int MAX_CHUNK_BYTES = 1 << 26;

  static Sketch read(Node top, String defaultName) {
    if (!top.isMapping()) {
      throw top.error(
          "this is not a snapshot, a capture or a Unity file, nor a sketch, which has the keys"
              + " \"components\" and \"entities\".");
    }
    Fields fields = top.fields("name", "bufferPolicy", "rules", "components", "entities");
    SketchTypes types = new SketchTypes(fields.entries("components"));
    ChunkRules standard =
        ChunkRules.STANDARD.withBufferPolicy(policyIn(fields, BufferPolicy.DOUBLING));
    return new Sketch(
        fields.get("name").filter(name -> !name.isBlank()).map(Node::text).orElse(defaultName),
        fields.get("rules").map(rules -> rulesIn(rules, standard)).orElse(standard),
        fields.require("entities").items().stream().map(new GroupReader(types)::read).toList());
  }

  private static ChunkRules rulesIn(Node rules, ChunkRules standard) {
    Fields fields =
        rules.fields(
            "chunkBytes",
            "headerBytes",
            "columnAlignment",
            "entityIdBytes",
            "maxEntities",
            "bufferPolicy");
    int maxEntities =
        fields
            .get("maxEntities")
            .map(cap -> cap.integer(0, Integer.MAX_VALUE))
            .orElse(standard.maxEntities());
    try {
      return new ChunkRules(
          bytesIn(fields, "chunkBytes", standard.chunkBytes()),
          bytesIn(fields, "headerBytes", standard.headerBytes()),
          bytesIn(fields, "columnAlignment", standard.columnAlignment()),
          bytesIn(fields, "entityIdBytes", standard.entityIdBytes()),
          maxEntities == 0 ? ChunkRules.NO_CAP : maxEntities,
          policyIn(fields, standard.bufferPolicy()));
    } catch (IllegalArgumentException impossible) {
      throw rules.error(String.valueOf(impossible.getMessage()));
    }
  }

  private static int bytesIn(Fields fields, String key, int otherwise) {
    return fields.get(key).map(size -> (int) size.bytes(MAX_CHUNK_BYTES)).orElse(otherwise);
  }

  private static BufferPolicy policyIn(Fields fields, BufferPolicy otherwise) {
    return fields
        .get("bufferPolicy")
        .map(policy -> policy.choice("buffer policy", BufferPolicy.class))
        .orElse(otherwise);
  }

  long entities() {
    return groups.stream().mapToLong(Group::count).sum();
  }
}
