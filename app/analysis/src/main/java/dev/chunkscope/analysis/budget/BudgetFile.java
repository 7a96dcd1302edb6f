package dev.chunkscope.analysis.budget;

import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.input.Document;
import dev.chunkscope.input.Fields;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Node;
import dev.chunkscope.input.Suggestions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a budget in YAML or JSON. */
public final class BudgetFile {
  private static final List<String> LIMITS =
      List.of(
          "maxTotal",
          "maxAllocated",
          "maxChunks",
          "maxEntities",
          "maxCauses",
          "minCapacity",
          "maxSharedValues",
          "maxSpillPercent",
          "maxGrowthPercent",
          "forbid");

  private final Fields fields;
  private final List<Limit> limits = new ArrayList<>();

  private BudgetFile(Node top) {
    fields = top.fields(Stream.concat(LIMITS.stream(), Stream.of("waive")).toArray(String[]::new));
    read("maxTotal", at -> new Limit.MaxTotal(at.place(), at.bytes(Long.MAX_VALUE)));
    read("maxAllocated", at -> new Limit.MaxAllocated(at.place(), at.bytes(Long.MAX_VALUE)));
    read("maxChunks", at -> new Limit.MaxChunks(at.place(), count(at)));
    read("maxEntities", at -> new Limit.MaxEntities(at.place(), count(at)));
    for (Node.Entry entry : fields.entries("maxCauses")) {
      Node name = entry.key();
      Cause cause = causeNamed(name.text(), name::error);
      limits.add(new Limit.MaxCauses(name.place(), cause, entry.value().bytes(Long.MAX_VALUE)));
    }
    read("minCapacity", at -> new Limit.MinCapacity(at.place(), at.integer(1, Integer.MAX_VALUE)));
    for (Node.Entry type : fields.entries("maxSharedValues")) {
      limits.add(
          new Limit.MaxSharedValues(type.key().place(), type.key().text(), count(type.value())));
    }
    for (Node.Entry type : fields.entries("maxSpillPercent")) {
      double percent = type.value().decimal();
      if (percent > 100) {
        throw type.value().error("no more than 100 percent of the buffers can spill.");
      }
      limits.add(new Limit.MaxSpillPercent(type.key().place(), type.key().text(), percent));
    }
    read("maxGrowthPercent", at -> new Limit.MaxGrowthPercent(at.place(), at.decimal()));
    fields
        .items("forbid")
        .forEach(rule -> limits.add(new Limit.Forbid(rule.place(), ruleOf(rule))));
  }

  /**
   * Reads a budget.
   *
   * @throws InputException with the file and the line, if it is not one
   */
  public static Budget read(Path file) {
    return read(Document.read(file));
  }

  /** Reads a budget from the top value of a document. */
  public static Budget read(Node top) {
    BudgetFile file = new BudgetFile(top);
    List<Waiver> waivers = file.fields.items("waive").stream().map(BudgetFile::waiverOf).toList();
    if (file.limits.isEmpty()) {
      throw top.error("the budget sets no limit. Give one of " + String.join(", ", LIMITS) + ".");
    }
    return new Budget(file.limits, waivers);
  }

  /** The rule of this name, in any letter case; or else the error made of a message. */
  public static RuleId ruleNamed(String name, Function<String, RuntimeException> error) {
    List<String> ids = Stream.of(RuleId.values()).map(RuleId::id).toList();
    int index = ids.indexOf(name.toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-"));
    if (index < 0) {
      throw error.apply(Suggestions.unknown("rule", name, ids));
    }
    return RuleId.values()[index];
  }

  /** The cause with this key, in any letter case; or else the error made of a message. */
  public static Cause causeNamed(String name, Function<String, RuntimeException> error) {
    List<String> keys = Cause.ALL.stream().map(Cause::key).toList();
    return Cause.withKey(name.replaceAll("[-_ ]", ""))
        .orElseThrow(() -> error.apply(Suggestions.unknown("cause", name, keys)));
  }

  private void read(String key, Function<Node, Limit> limit) {
    fields.get(key).map(limit).ifPresent(limits::add);
  }

  private static long count(Node value) {
    return value.whole(0, Long.MAX_VALUE);
  }

  private static Waiver waiverOf(Node waiver) {
    Fields fields = waiver.fields("rule", "subject", "reason");
    return new Waiver(
        fields.get("subject").orElse(waiver).place(),
        ruleOf(fields.require("rule")),
        fields.get("subject").map(Node::text),
        fields
            .get("reason")
            .filter(reason -> !reason.isBlank())
            .map(Node::text)
            .orElse("no reason given"));
  }

  private static RuleId ruleOf(Node name) {
    return ruleNamed(name.text(), name::error);
  }
}
