package dev.chunkscope.report;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.diagnosis.FindingText;
import dev.chunkscope.analysis.diagnosis.Price;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.plan.Plan;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Table;
import dev.chunkscope.report.page.Tone;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The part of a page that gives a world's findings. */
final class FindingBlocks {
  /** Planning a larger world would take as long again as all the rest of its report. */
  private static final int MAX_PLANNED_ARCHETYPES = 2000;

  /** What the plan must save beyond the findings, for a report to point to it. */
  private static final long MIN_PLANNED_BYTES = 256 * 1024;

  private static final double MIN_PLANNED_SHARE = 0.2;

  private FindingBlocks() {}

  static List<Block> of(Selection world, Medium medium) {
    List<Finding> findings = world.findings();
    List<Block> blocks = new ArrayList<>(List.of(new Block.Heading("Findings")));
    Optional<Block> allFixes = world.isFiltered() ? Optional.empty() : allFixes(world.diagnosis());
    if (findings.isEmpty()) {
      blocks.add(nothingFound(world, allFixes.isPresent()));
    }
    FindingText text = new FindingText(world.diagnosis());
    int shown = Math.min(findings.size(), medium.rows());
    for (int i = 0; i < shown; i++) {
      blocks.add(card(i + 1, findings.get(i), text));
    }
    if (shown < findings.size()) {
      blocks.add(new Block.Paragraph(Table.andMore(findings.size() - shown)));
    }
    allFixes.ifPresent(blocks::add);
    world.diagnosis().notLookedAt().forEach(sentence -> blocks.add(new Block.Paragraph(sentence)));
    return blocks;
  }

  /** Savings overlap, and one fix can spoil another, so all of them together are the plan. */
  private static Optional<Block> allFixes(Diagnosis diagnosis) {
    if (diagnosis.findings().stream().filter(finding -> finding.ownSavesBytes() > 0).count() < 2) {
      return smallerFixes(diagnosis);
    }
    if (diagnosis.census().totals().archetypes() > MAX_PLANNED_ARCHETYPES) {
      return Optional.of(
          new Block.Paragraph("Savings overlap. The plan command gives their total."));
    }
    Plan plan = Plan.of(diagnosis);
    String text =
        "Savings overlap. The best changes that keep all data take %s off the total of %s together. The plan command lists them."
            .formatted(Units.bytes(plan.savesBytes()), Units.bytes(plan.totalBytes()));
    return plan.savesBytes() > 0 ? Optional.of(new Block.Paragraph(text)) : Optional.empty();
  }

  /** Changes that are each too small for a finding may still add up to much. */
  private static Optional<Block> smallerFixes(Diagnosis diagnosis) {
    Ledger ledger = diagnosis.ledger().world();
    long found =
        diagnosis.findings().stream().mapToLong(it -> Math.max(0, it.ownSavesBytes())).sum();
    double much = found + Math.max(MIN_PLANNED_BYTES, MIN_PLANNED_SHARE * (double) ledger.total());
    if ((double) ledger.bytes(Cause.Group.FIXABLE) < much
        || diagnosis.census().totals().archetypes() > MAX_PLANNED_ARCHETYPES) {
      return Optional.empty();
    }
    Plan plan = Plan.of(diagnosis);
    String text =
        "Smaller changes add up. The best ones take %s off the total of %s together. The plan command lists them."
            .formatted(Units.bytes(plan.savesBytes()), Units.bytes(plan.totalBytes()));
    return (double) plan.ownSavesBytes() < much
        ? Optional.empty()
        : Optional.of(new Block.Paragraph(text));
  }

  private static Block nothingFound(Selection world, boolean planSaves) {
    if (!world.diagnosis().knowsEverySize()) {
      return new Block.Paragraph("None, but some figures are unknown. See the notes below.");
    }
    if (planSaves) {
      return new Block.Paragraph("None.");
    }
    return world.isFiltered()
        ? new Block.Paragraph("None concerns the archetypes that match.")
        : new Block.Paragraph("None. Nothing that was checked is worth fixing.", Tone.GOOD);
  }

  private static Block card(int number, Finding finding, FindingText text) {
    return new Block.Card(
        number,
        finding.summary(),
        finding.rule().id(),
        finding.price().map(Price::text).orElse(""),
        text.linesOf(finding).stream()
            .map(it -> new Block.Line(it.label(), it.text(), it.code()))
            .toList());
  }
}
