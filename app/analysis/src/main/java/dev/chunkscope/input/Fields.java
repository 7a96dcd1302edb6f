package dev.chunkscope.input;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A mapping with a fixed set of keys. Their letter case, hyphens and underscores do not matter. */
public final class Fields {
  private final Node mapping;
  private final Map<String, Node> values = new HashMap<>();

  Fields(Node mapping, List<String> keys) {
    this.mapping = mapping;
    Map<String, Node> merged = new HashMap<>();
    for (Node.Entry entry : mapping.entries()) {
      String typed = entry.key().text();
      String bare = typed.replace("-", "").replace("_", "");
      String key =
          keys.stream()
              .filter(bare::equalsIgnoreCase)
              .findFirst()
              .orElseThrow(() -> entry.key().error(Suggestions.unknown("key", typed, keys)));
      if (entry.merged()) {
        merged.putIfAbsent(key, entry.value());
      } else if (values.put(key, entry.value()) != null) {
        throw entry.key().error("\"" + key + "\" is given twice.");
      }
    }
    merged.forEach(values::putIfAbsent);
  }

  /** The value of a key, spelled as it was given to {@link Node#fields}. It may be blank. */
  public Optional<Node> get(String key) {
    return Optional.ofNullable(values.get(key));
  }

  /** The value of a key that must be there. */
  public Node require(String key) {
    return get(key).orElseThrow(() -> mapping.error("\"" + key + "\" is missing."));
  }

  /** The items of the list under a key; none if the key is absent. */
  public List<Node> items(String key) {
    return get(key).map(Node::items).orElse(List.of());
  }

  /** The entries of the mapping under a key; none if the key is absent. */
  public List<Node.Entry> entries(String key) {
    return get(key).map(Node::entries).orElse(List.of());
  }
}
