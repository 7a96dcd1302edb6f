package dev.chunkscope.ui.archetypes;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Column;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.TreeFace;
import dev.chunkscope.ui.state.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The columns of the Archetypes table. */
final class LineColumns {

  final Column<Line> allocated = Column.of(Figure.ALLOCATED, Line::totals).width(88);

  List<Column<Line>> all() {
    return List.of(
        Column.text(
                "Archetype",
                "Named by the components that tell it from its neighbours.",
                Line::name)
            .width(200)
            .drawnBy(LineColumns::nameFace),
        Column.of(Figure.ENTITIES, Line::totals).width(82),
        Column.of(Figure.CHUNKS, Line::totals).width(68),
        ofArchetype("Capacity", Figure.CAPACITY.definition(), ArchetypeInfo::capacity, Units::count)
            .width(70),
        Column.<Line>meter("Fill", Figure.FILL.definition(), line -> Figure.fill(line.totals()))
            .onlyFor(line -> line.totals().chunks() > 0),
        allocated,
        Column.of(Figure.UNUSED, Line::totals).width(84),
        ofArchetype("Segments", Figure.SEGMENTS.definition(), ArchetypeInfo::segments, Units::count)
            .ifRoom(),
        Column.of(Figure.SPILLED, Line::totals).ifRoom(),
        ofArchetype(
                "Entity bytes",
                Figure.ENTITY_BYTES.definition(),
                ArchetypeInfo::entityBytes,
                Units::bytes)
            .width(98)
            .ifRoom(),
        Column.of(Figure.USED, Line::totals).width(88).ifRoom(),
        Column.of(Figure.OVERHEAD, Line::totals).ifRoom(),
        Column.of(Figure.UNUSED_SLOTS, Line::totals).hidden(),
        Column.of(Figure.SHARED_SPLIT, Line::totals).hidden(),
        Column.of(Figure.HOLES, Line::totals).hidden(),
        Column.of(Figure.STRANDED, Line::totals).hidden(),
        Column.of(Figure.SPILLED_BYTES, Line::totals).hidden(),
        ofArchetype(
                "Components",
                "Its types, without the entity id.",
                archetype -> OptionalInt.of(archetype.types().size()),
                Units::count)
            .hidden(),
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
            .width(138)
            .drawnBy(LineColumns::verdictFace));
  }

  private static Column<Line> ofArchetype(
      String title,
      String definition,
      Function<ArchetypeInfo, OptionalInt> figure,
      LongFunction<String> format) {
    return Column.<Line>figure(title, definition, line -> line.figure(figure), format)
        .onlyFor(Line::isArchetype);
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
