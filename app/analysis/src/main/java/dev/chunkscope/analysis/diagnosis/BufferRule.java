package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.text.Units;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the two buffer rules share: both sweep the inline capacity, and advise the best. */
abstract sealed class BufferRule implements Rule permits BufferSpill, BufferOversized {
  /** Whether this is the rule to speak, given whether the best capacity saves enough. */
  abstract boolean applies(InlineSweep sweep, boolean savesEnough);

  /** The first sentence of the summary. */
  abstract String complaint(String name, BufferUsage usage);

  abstract String cause();

  @Override
  public Optional<String> lacks(Examination world) {
    return world.unknownSizes().or(() -> world.unknownIn("buffer lengths", BufferRule::hasLengths));
  }

  private static boolean hasLengths(ArchetypeInfo archetype) {
    return archetype.buffers().size()
        == archetype.types().stream().filter(type -> type.is(ComponentKind.BUFFER)).count();
  }

  @Override
  public List<Finding> examine(Examination world) {
    Set<String> spilling = new HashSet<>();
    world.found.stream()
        .filter(finding -> finding.rule() == RuleId.BUFFER_SPILL)
        .forEach(finding -> spilling.addAll(finding.subjects()));
    return world.buffers.stream()
        .filter(usage -> !spilling.contains(world.names.nameOf(usage.type())))
        .flatMap(usage -> world.sweep(usage).stream())
        .filter(sweep -> applies(sweep, savesEnough(sweep)))
        .map(sweep -> finding(world, sweep))
        .toList();
  }

  /** Against chunks without holes, but with the heap as it is: stranded buffers are at fault. */
  private static boolean savesEnough(InlineSweep sweep) {
    long now = sweep.current().chunkBytes() + sweep.usage().heapBytes();
    return Examination.isWorthIt(now - sweep.best().totalBytes(), now);
  }

  private Finding finding(Examination world, InlineSweep sweep) {
    BufferUsage usage = sweep.usage();
    String name = world.names.nameOf(usage.type());
    InlineSweep.Step best = sweep.best();
    FindingBuilder finding =
        new FindingBuilder(id(), List.of(name), usage.archetypes())
            .evidence(
                "Inline capacity",
                Units.count(usage.inlineCapacity()) + " × " + Units.bytes(usage.elementBytes()))
            .evidence(
                "Lengths",
                "median %s, p95 %s, longest %s"
                    .formatted(
                        Units.count(usage.median()),
                        Units.count(usage.p95()),
                        Units.count(usage.longest())))
            .evidence(
                "Spilled",
                "%s of %s, taking %s"
                    .formatted(
                        Units.count(usage.spilled()),
                        Units.count(usage.buffers()),
                        Units.bytes(usage.heapBytes())))
            .evidence("Stranded", usage.stranded())
            .evidence("Idle inline space", Units.bytes(usage.idleInlineBytes()))
            .cause(cause())
            .fix(fix(name, sweep) + " " + caveat(world.census));
    sweep
        .fewSpills()
        .filter(step -> step.spilled() < best.spilled() && !step.equals(sweep.current()))
        .ifPresent(step -> finding.option("For fewer spills, " + alternative(step, best)));
    if (!sweep.leastMemory().equals(best)) {
      finding.option("For the least memory, " + alternative(sweep.leastMemory(), best));
    }
    if (usage.type().name().startsWith("Unity.")) {
      finding.option(
          name
              + " is Unity's own type. Short of changing its package, remove it from the entities that can do without.");
    }
    if (usage.stranded() > 0) {
      finding.option("Trim buffers once their peak has passed, to free the stranded ones.");
    }
    Optional<Prediction> fixed =
        world.predict(List.of(new Change.Inline(usage.type(), best.inlineCapacity())));
    fixed.ifPresent(finding::price);
    String remedy =
        best.inlineCapacity() == usage.inlineCapacity()
            ? "Trimming them"
            : "Inline capacity " + Units.count(best.inlineCapacity());
    return finding.summary(
        complaint(name, usage)
            + fixed.map(it -> " " + remedy + " " + Wording.gain(it.savesBytes()) + ".").orElse(""));
  }

  private static String fix(String name, InlineSweep sweep) {
    InlineSweep.Step best = sweep.best();
    if (best.inlineCapacity() == sweep.usage().inlineCapacity()) {
      return "The capacity fits these lengths: trim or rebuild the "
          + name
          + " buffers that have shrunk.";
    }
    String outcome =
        best.inlineCapacity() == 0
            ? "its elements then live on the heap, and the chunks stay dense"
            : (best.spilled() == 0
                    ? "none"
                    : Wording.percent(best.spilled(), sweep.usage().buffers()))
                + " of the buffers then spill";
    return "Set the inline capacity of %s to %s: %s."
        .formatted(name, Units.count(best.inlineCapacity()), outcome);
  }

  private static String caveat(Census census) {
    return census.baked()
        ? "These lengths are from before play: check them in a capture of the running game."
        : "These lengths are of one frame, which may miss the peak.";
  }

  private static String alternative(InlineSweep.Step step, InlineSweep.Step best) {
    long more = step.totalBytes() - best.totalBytes();
    return "take %s: %s, and %s %s."
        .formatted(
            Units.count(step.inlineCapacity()),
            Units.count(step.spilled(), "spill"),
            Units.bytes(Math.abs(more)),
            more < 0 ? "less" : "more");
  }
}
