package dev.chunkscope.analysis.budget;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.census.Census;
import dev.chunkscope.input.Document;
import dev.chunkscope.input.Fields;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Node;
import dev.chunkscope.input.Suggestions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A budget file, read and found well-formed. */
public final class Budget {
  private static final List<String> LIMITS =
      List.of(
          "maxAllocated",
          "maxChunks",
          "minCapacity",
          "maxSharedValues",
          "maxSpillPercent",
          "maxGrowthPercent",
          "forbid");

  private final List<Limit> limits = new ArrayList<>();
  private final List<Waiver> waivers;

  private Budget(Node top) {
    Fields fields =
        top.fields(Stream.concat(LIMITS.stream(), Stream.of("waive")).toArray(String[]::new));
    read(fields, "maxAllocated", at -> new Limit.MaxAllocated(at, at.bytes(Long.MAX_VALUE)));
    read(fields, "maxChunks", at -> new Limit.MaxChunks(at, at.whole(0, Long.MAX_VALUE)));
    read(fields, "minCapacity", at -> new Limit.MinCapacity(at, at.integer(1, Integer.MAX_VALUE)));
    for (Node.Entry type : fields.entries("maxSharedValues")) {
      limits.add(new Limit.MaxSharedValues(type.key(), type.value().whole(0, Long.MAX_VALUE)));
    }
    for (Node.Entry type : fields.entries("maxSpillPercent")) {
      if (type.value().decimal() > 100) {
        throw type.value().error("no more than 100 percent of the buffers can spill.");
      }
      limits.add(new Limit.MaxSpillPercent(type.key(), type.value().decimal()));
    }
    read(fields, "maxGrowthPercent", at -> new Limit.MaxGrowthPercent(at, at.decimal()));
    fields.items("forbid").forEach(rule -> limits.add(new Limit.Forbid(rule, ruleOf(rule))));
    waivers = fields.items("waive").stream().map(Budget::waiverOf).toList();
    if (limits.isEmpty()) {
      throw top.error("the budget sets no limit. Give one of " + String.join(", ", LIMITS) + ".");
    }
  }

  /**
   * Reads a budget in YAML or JSON.
   *
   * @throws InputException with the file and the line, if it is not one
   */
  public static Budget read(Path file) {
    return of(Document.read(file));
  }

  /** Reads a budget from the top value of a document. */
  public static Budget of(Node top) {
    return new Budget(top);
  }

  /**
   * Holds a world to the budget.
   *
   * @param baseline the world that {@code maxGrowthPercent} is measured from
   * @throws InputException if a line names a type that the world lacks, or needs a figure that is
   *     unknown
   */
  public Verdict check(Census world, Optional<Census> baseline) {
    Audit audit = new Audit(Diagnosis.of(world), baseline, waivers);
    limits.forEach(audit::check);
    return new Verdict(limits.size(), List.copyOf(audit.breaches), List.copyOf(audit.waived));
  }

  private void read(Fields fields, String key, Function<Node, Limit> limit) {
    fields.get(key).map(limit).ifPresent(limits::add);
  }

  private static Waiver waiverOf(Node waiver) {
    Fields fields = waiver.fields("rule", "subject", "reason");
    return new Waiver(
        ruleOf(fields.require("rule")),
        fields.get("subject"),
        fields
            .get("reason")
            .filter(reason -> !reason.isBlank())
            .map(Node::text)
            .orElse("no reason given"));
  }

  private static RuleId ruleOf(Node name) {
    List<String> ids = Stream.of(RuleId.values()).map(RuleId::id).toList();
    int index = ids.indexOf(name.text().toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-"));
    if (index < 0) {
      throw name.error(Suggestions.unknown("rule", name.text(), ids));
    }
    return RuleId.values()[index];
  }
}
