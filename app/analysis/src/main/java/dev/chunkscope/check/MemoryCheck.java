package dev.chunkscope.check;

import dev.chunkscope.analysis.budget.BudgetFile;
import dev.chunkscope.analysis.budget.Limit;
import dev.chunkscope.analysis.budget.Verdict;
import dev.chunkscope.analysis.budget.Waiver;
import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Remedy;
import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.analysis.plan.KeptTypes;
import dev.chunkscope.analysis.whatif.ChangeText;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Quantities;
import dev.chunkscope.report.Format;
import dev.chunkscope.report.PlanReport;
import dev.chunkscope.report.Report;
import dev.chunkscope.report.Selection;
import dev.chunkscope.report.WorldReport;
import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.World;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A world's memory, as the {@code report}, {@code plan} and {@code check} commands see it.
 *
 * {@snippet :
 * MemoryCheck.of(world).assertWithin(MemoryCheck.budget().maxTotal("64MiB").forbid("holes"));
 * }
 */
public final class MemoryCheck {
  private final Diagnosis diagnosis;
  private final List<Census> baseline;

  private MemoryCheck(Diagnosis diagnosis, List<Census> baseline) {
    this.diagnosis = diagnosis;
    this.baseline = baseline;
  }

  /**
   * Looks at a world as it is now, its values too. Call it on the world's thread, between frames.
   */
  public static MemoryCheck of(World world) {
    return of(WorldAccess.censusWithValues(world));
  }

  /** Looks at a census. The rules that read values need {@link #of(World)}. */
  public static MemoryCheck of(Census census) {
    return new MemoryCheck(Diagnosis.of(census), List.of());
  }

  /** A budget with no limits yet. */
  public static Budget budget() {
    return new Budget(List.of(), List.of());
  }

  /** The same check, with the census that {@code maxGrowthPercent} is measured from. */
  public MemoryCheck since(Census earlier) {
    return new MemoryCheck(diagnosis, List.of(earlier));
  }

  /** The world's total: chunks, spilled buffers, blobs and native lists. */
  public long totalBytes() {
    return diagnosis.ledger().world().total();
  }

  /** What is wrong, the most important first. */
  public List<Finding> findings() {
    return diagnosis.findings().stream().map(Finding::new).toList();
  }

  /**
   * Searches for the best combination of fixes.
   *
   * @param keep the names of types to leave as they are, as {@code --keep} takes them
   * @throws IllegalArgumentException if the world has no such type
   */
  public Plan plan(String... keep) {
    List<Census> world = List.of(diagnosis.census());
    return new Plan(
        dev.chunkscope.analysis.plan.Plan.of(
            diagnosis, checked(() -> KeptTypes.named(List.of(keep), world))));
  }

  /** The text of {@code chunkscope report}. */
  public String report() {
    return textOf(new WorldReport(List.of(Selection.of(diagnosis))));
  }

  /**
   * Holds the world to a budget file, in YAML or JSON.
   *
   * @throws AssertionError with the text of {@code chunkscope check}, if a limit is broken
   * @throws IllegalArgumentException if the file is no budget, or a limit cannot be checked
   */
  public void assertWithin(Path budgetFile) {
    assertWithin(checked(() -> BudgetFile.read(budgetFile)));
  }

  /**
   * Holds the world to a budget.
   *
   * @throws AssertionError with the text of {@code chunkscope check}, if a limit is broken
   * @throws IllegalArgumentException if it has no limit, or one cannot be checked
   */
  public void assertWithin(Budget budget) {
    if (budget.limits.isEmpty()) {
      throw new IllegalArgumentException("The budget sets no limit.");
    }
    assertWithin(new dev.chunkscope.analysis.budget.Budget(budget.limits, budget.waivers));
  }

  private void assertWithin(dev.chunkscope.analysis.budget.Budget budget) {
    Verdict verdict = budget.check(List.of(diagnosis), baseline).getFirst();
    List<String> lines = new ArrayList<>(verdict.unchecked());
    if (!verdict.breaches().isEmpty()) {
      lines.addAll(0, verdict.lines());
      throw new AssertionError(String.join("\n", lines));
    }
    if (!lines.isEmpty()) {
      throw new IllegalArgumentException(String.join("\n", lines));
    }
  }

  private static <T> T checked(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (InputException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  private static String textOf(Report report) {
    StringWriter text = new StringWriter();
    report.write(Format.TEXT, Format.TEXT.defaultRows(), new PrintWriter(text));
    return text.toString();
  }

  /** One cause of waste. Its members are those of the same names in a JSON report. */
  public static final class Finding {
    private final dev.chunkscope.analysis.diagnosis.Finding finding;

    private Finding(dev.chunkscope.analysis.diagnosis.Finding finding) {
      this.finding = finding;
    }

    /** The rule's name, such as {@code shared-fragmentation}. */
    public String rule() {
      return finding.rule().id();
    }

    /** The name of the fix, such as {@code unshare}; empty if no change would help. */
    public Optional<String> remedy() {
      return finding.fix().remedy().map(Remedy::id);
    }

    /** The types that it blames, the worst first. */
    public List<TypeInfo> subjects() {
      return finding.subjects();
    }

    /** The names of the systems to blame, where the world has run. */
    public List<String> systems() {
      return finding.systems();
    }

    /** What is wrong, in a sentence or two. */
    public String summary() {
      return finding.summary();
    }

    /** What to do. */
    public String fix() {
      return finding.fix().text();
    }

    /** What the fix takes off the total, without holes that close in passing; 0 if not known. */
    public long ownSavesBytes() {
      return finding.ownSavesBytes();
    }

    @Override
    public String toString() {
      return rule() + ": " + summary();
    }
  }

  /** The best combination of fixes. Its {@code toString} is the text of {@code chunkscope plan}. */
  public static final class Plan {
    private final dev.chunkscope.analysis.plan.Plan plan;

    private Plan(dev.chunkscope.analysis.plan.Plan plan) {
      this.plan = plan;
    }

    /** The steps, in order; none if nothing is worth an edit. */
    public List<Step> steps() {
      ChangeText text = plan.prediction().text();
      return plan.steps().stream()
          .map(step -> new Step(step.summary(), text.arguments(step.changes()), step.savesBytes()))
          .toList();
    }

    /** What all the steps take off the total. */
    public long savesBytes() {
      return plan.savesBytes();
    }

    /** The fewest of the steps that get the total to this many bytes; all, if they do not. */
    public Plan towards(long targetBytes) {
      return new Plan(plan.towards(targetBytes));
    }

    @Override
    public String toString() {
      return textOf(new PlanReport(List.of(plan)));
    }
  }

  /** One step of a plan. */
  public static final class Step {
    private final String summary;
    private final List<String> whatif;
    private final long savesBytes;

    private Step(String summary, List<String> whatif, long savesBytes) {
      this.summary = summary;
      this.whatif = whatif;
      this.savesBytes = savesBytes;
    }

    /** What to do, in plain words. */
    public String summary() {
      return summary;
    }

    /** Its changes, as the arguments of {@code chunkscope whatif}. */
    public List<String> whatif() {
      return whatif;
    }

    /** What it takes off the total on top of the steps before it. */
    public long savesBytes() {
      return savesBytes;
    }

    @Override
    public String toString() {
      return summary;
    }
  }

  /**
   * A budget built in code. Each method is the key of the same name in a budget file, and returns a
   * new budget. A value that a file could not have throws {@link IllegalArgumentException}.
   */
  public static final class Budget {
    private static final String PLACE = "budget";

    private final List<Limit> limits;
    private final List<Waiver> waivers;

    private Budget(List<Limit> limits, List<Waiver> waivers) {
      this.limits = limits;
      this.waivers = waivers;
    }

    /** Limits the world's total, to a size such as {@code "64MiB"}. */
    public Budget maxTotal(String size) {
      return maxTotal(bytes(size));
    }

    /** Limits the world's total. */
    public Budget maxTotal(long bytes) {
      return with(new Limit.MaxTotal(PLACE, atLeast(0, bytes)));
    }

    /** Limits the bytes of the chunks alone. */
    public Budget maxAllocated(long bytes) {
      return with(new Limit.MaxAllocated(PLACE, atLeast(0, bytes)));
    }

    /** Limits the number of chunks. */
    public Budget maxChunks(long chunks) {
      return with(new Limit.MaxChunks(PLACE, atLeast(0, chunks)));
    }

    /** Limits the number of entities. */
    public Budget maxEntities(long entities) {
      return with(new Limit.MaxEntities(PLACE, atLeast(0, entities)));
    }

    /**
     * Limits the bytes of one cause, such as {@code sharedSplit}: one entry of {@code maxCauses}.
     */
    public Budget maxCause(String cause, long bytes) {
      return with(
          new Limit.MaxCauses(
              PLACE,
              BudgetFile.causeNamed(cause, IllegalArgumentException::new),
              atLeast(0, bytes)));
    }

    /** Requires every archetype to fit this many entities in a chunk. */
    public Budget minCapacity(int entities) {
      return with(new Limit.MinCapacity(PLACE, (int) atLeast(1, entities)));
    }

    /** Limits the distinct values of a shared type. */
    public Budget maxSharedValues(String type, long values) {
      return with(new Limit.MaxSharedValues(PLACE, type, atLeast(0, values)));
    }

    /** Limits the share of a type's buffers that have spilled, from 0 to 100. */
    public Budget maxSpillPercent(String type, double percent) {
      return with(new Limit.MaxSpillPercent(PLACE, type, percent(percent, 100)));
    }

    /** Limits the growth of the total {@linkplain MemoryCheck#since since} an earlier census. */
    public Budget maxGrowthPercent(double percent) {
      return with(new Limit.MaxGrowthPercent(PLACE, percent(percent, Double.MAX_VALUE)));
    }

    /** Forbids the findings of these rules, such as {@code holes}. */
    public Budget forbid(String... rules) {
      Budget budget = this;
      for (String rule : rules) {
        budget = budget.with(new Limit.Forbid(PLACE, ruleNamed(rule)));
      }
      return budget;
    }

    /** Allows a forbidden rule's findings about one type. */
    public Budget waive(String rule, String subject, String reason) {
      Waiver waiver = new Waiver(PLACE, ruleNamed(rule), Optional.of(subject), reason);
      return new Budget(limits, Stream.concat(waivers.stream(), Stream.of(waiver)).toList());
    }

    private Budget with(Limit limit) {
      return new Budget(Stream.concat(limits.stream(), Stream.of(limit)).toList(), waivers);
    }

    private static RuleId ruleNamed(String name) {
      return BudgetFile.ruleNamed(name, IllegalArgumentException::new);
    }

    private static long bytes(String size) {
      return Quantities.bytes(size)
          .orElseThrow(
              () -> new IllegalArgumentException('"' + size + "\" is not a size such as 64MiB."));
    }

    private static long atLeast(long least, long limit) {
      if (limit < least) {
        throw new IllegalArgumentException(
            "This limit must be " + least + " or more, not " + limit + ".");
      }
      return limit;
    }

    private static double percent(double percent, double most) {
      if (!(percent >= 0 && percent <= most)) {
        throw new IllegalArgumentException(
            percent + " is not a percentage that this limit can have.");
      }
      return percent;
    }
  }
}
