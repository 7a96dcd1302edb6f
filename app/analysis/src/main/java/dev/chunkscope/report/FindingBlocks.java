package dev.chunkscope.report;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.input.InputException;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Table;
import dev.chunkscope.report.page.Tone;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The part of a page that gives a world's findings. */
final class FindingBlocks {
  private FindingBlocks() {}

  static List<Block> of(Selection world, Medium medium) {
    List<Finding> findings = world.findings();
    List<Block> blocks = new ArrayList<>(List.of(new Block.Heading("Findings")));
    if (findings.isEmpty()) {
      blocks.add(nothingFound(world));
    }
    int shown = Math.min(findings.size(), medium.rows());
    for (int i = 0; i < shown; i++) {
      blocks.add(card(i + 1, findings.get(i)));
    }
    if (shown < findings.size()) {
      blocks.add(new Block.Paragraph(Table.andMore(findings.size() - shown)));
    }
    if (!world.isFiltered()) {
      allFixes(world.diagnosis()).ifPresent(blocks::add);
    }
    return blocks;
  }

  private static Block nothingFound(Selection world) {
    if (world.totals().unusedSlots().isEmpty() || world.totals().usedBytes().isEmpty()) {
      return new Block.Paragraph("None, but some figures are unknown. See the notes below.");
    }
    return world.isFiltered()
        ? new Block.Paragraph("None concerns the archetypes that match.")
        : new Block.Paragraph("None. Nothing here is worth fixing.", Tone.GOOD);
  }

  private static Block card(int number, Finding finding) {
    List<Block.Line> lines = new ArrayList<>();
    String label = "Evidence";
    for (Finding.Evidence figure : finding.evidence()) {
      lines.add(
          new Block.Line(
              label,
              figure.label() + (figure.label().endsWith("?") ? " " : ": ") + figure.value(),
              false));
      label = "";
    }
    lines.add(new Block.Line("Cause", finding.cause(), false));
    lines.add(new Block.Line("Fix", finding.fix(), false));
    finding.options().forEach(option -> lines.add(new Block.Line("Or", option, false)));
    finding
        .price()
        .map(price -> price.text().commandLine(price.trial()))
        .ifPresent(changes -> lines.add(new Block.Line("What if", changes, true)));
    String gain = finding.price().map(Finding.Price::gain).orElse("");
    return new Block.Card(number, finding.summary(), finding.rule().id(), gain, lines);
  }

  /** Savings overlap, so their total is one what-if of all the fixes. */
  private static Optional<Block> allFixes(Diagnosis diagnosis) {
    long saving =
        diagnosis.findings().stream()
            .filter(finding -> finding.price().filter(price -> price.savesBytes() > 0).isPresent())
            .count();
    if (saving < 2) {
      return Optional.empty();
    }
    String text;
    try {
      long saves =
          new WhatIf(diagnosis.census()).predict(diagnosis.allFixes()).orElseThrow().savesBytes();
      long whole = Prediction.footprint(diagnosis.census().totals());
      text =
          "Savings overlap. Together, the fixes that save bytes take off %s of %s."
              .formatted(Units.bytes(saves), Units.bytes(whole));
    } catch (InputException conflict) {
      text = "These fixes cannot all be made together. " + conflict.getMessage();
    }
    return Optional.of(new Block.Paragraph(text));
  }
}
