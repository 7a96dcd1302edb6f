package dev.chunkscope.ui.archetypes;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Causes;
import dev.chunkscope.ui.controls.Column;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.StackedBar;
import dev.chunkscope.ui.controls.TreeFace;
import dev.chunkscope.ui.state.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The columns of the Archetypes table. */
final class LineColumns {

  final Column<Line> total = of(Figure.TOTAL).width(82);

  List<Column<Line>> all() {
    return List.of(
        Column.text(
                "Archetype",
                "Named by the components that tell it from its neighbours.",
                Line::name)
            .width(200)
            .stretching()
            .drawnBy(LineColumns::nameFace),
        of(Figure.ENTITIES).width(76),
        of(Figure.CHUNKS).width(64),
        of(Figure.CAPACITY).width(68),
        Column.<Line>meter(
                Figure.FILL.title(), Figure.FILL.definition(), line -> Figure.fill(line.totals()))
            .onlyFor(line -> line.totals().chunks() > 0),
        total,
        of(Figure.UNUSED_SLOTS).width(90),
        of(Figure.SPILLED_BYTES)
            .width(88)
            .onlyFor(line -> line.totals().heapBufferBytes() > 0)
            .ifUsed(),
        Column.<Line>text(
                "Causes",
                "What its total is spent on. It sorts by the bytes that can be fixed.",
                line -> line.ledger().total() == 0 ? "" : line.ledger().largest().label())
            .sortedBy(Comparator.comparingLong(line -> line.ledger().bytes(Cause.Group.FIXABLE)))
            .drawnBy(LineColumns::causesFace)
            .ifRoom(),
        of(Figure.UNUSED).ifRoom(),
        of(Figure.SEGMENTS).ifRoom(),
        of(Figure.ENTITY_BYTES).width(98).ifRoom(),
        of(Figure.ALLOCATED).hidden(),
        of(Figure.USED).hidden(),
        of(Figure.OVERHEAD).hidden(),
        of(Figure.SHARED_SPLIT).hidden(),
        of(Figure.HOLES).hidden(),
        of(Figure.SPILLED).hidden(),
        of(Figure.STRANDED).hidden(),
        of(Figure.COMPONENTS).hidden(),
        Column.<Line>text(
                "Id",
                "A hash of the types, the same in every run.",
                line -> line.isArchetype() ? line.key().id() : "")
            .width(150)
            .hidden(),
        Column.<Line>text(
                "Verdict",
                "What the findings say about it, the weightiest first.",
                line ->
                    line.verdicts().stream().map(Verdict::word).collect(Collectors.joining(", ")))
            .width(120)
            .drawnBy(LineColumns::verdictFace));
  }

  private static Column<Line> of(Figure figure) {
    return Column.<Line>figure(
            figure.title(), figure.definition(), line -> line.figure(figure), figure::format)
        .onlyFor(line -> line.isArchetype() || !figure.isOfOneArchetype());
  }

  private static Column.Face<Line> causesFace() {
    StackedBar bar = new StackedBar(9);
    bar.setPrefWidth(108);
    return line -> {
      bar.show(Causes.parts(line.ledger()).stream().map(StackedBar.Part::unlabelled).toList());
      return bar;
    };
  }

  private static Column.Face<Line> nameFace() {
    TreeFace face = new TreeFace();
    return line ->
        face.show(
            Math.max(0, line.depth() - 1),
            Optional.of(line.open()).filter(_ -> !line.isArchetype()),
            line.name(),
            line.isArchetype() ? "" : "(" + Units.count(line.members().size()) + ")");
  }

  private static Column.Face<Line> verdictFace() {
    Label badge = Parts.badge("", "plain");
    Label more = Parts.rigid(Parts.label("", "muted"));
    HBox face = Parts.row(badge, more);
    return line -> {
      List<Verdict> verdicts = line.verdicts();
      badge.setText(verdicts.getFirst().word());
      badge.getStyleClass().set(badge.getStyleClass().size() - 1, verdicts.getFirst().tone());
      more.setText(verdicts.size() > 1 ? "+" + (verdicts.size() - 1) : "");
      return face;
    };
  }
}
