package dev.chunkscope.ui.shell;

import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** Answers a click on a cause: with the finding about it or, if there is none, an explanation. */
final class CauseLinks {
  private static final int MAX_ARCHETYPES = 4;

  private final Workspace workspace;
  private final Latest looking;

  CauseLinks(Workspace workspace) {
    this.workspace = workspace;
    looking = workspace.services().background().latest();
  }

  void follow(Cause cause, Node clicked) {
    AnalysedCensus analysed = workspace.current().orElseThrow().analysed();
    analysed.diagnosis().findings().stream()
        .filter(finding -> rulesOn(cause).contains(finding.rule()))
        .findFirst()
        .ifPresentOrElse(
            finding -> workspace.go(Place.Finding.of(finding)),
            () ->
                looking.submit(
                    () -> holders(analysed, cause),
                    holders -> explain(analysed, cause, holders, clicked)));
  }

  private static Set<RuleId> rulesOn(Cause cause) {
    return switch (cause) {
      case SHARED_SPLIT -> Set.of(RuleId.SHARED_FRAGMENTATION);
      case HOLES -> Set.of(RuleId.HOLES);
      case TAG_VARIANTS -> Set.of(RuleId.TOO_MANY_ARCHETYPES);
      case PREFABS -> Set.of(RuleId.PREFAB_OVERHEAD);
      case IDLE_INLINE -> Set.of(RuleId.BUFFER_OVERSIZED, RuleId.BUFFER_SPILL);
      case SPILLED_DATA -> Set.of(RuleId.BUFFER_SPILL, RuleId.BUFFER_CHURN);
      case SPARE_CAPACITY -> Set.of(RuleId.SPARE_CAPACITY, RuleId.BUFFER_SPILL);
      case BLOBS, NATIVE_LISTS -> Set.of(RuleId.LEAK);
      case DATA -> Set.of(RuleId.REPEATED_DATA);
      case PADDING -> Set.of(RuleId.LARGE_ENTITIES);
      case ENTITY_CAP, LAST_CHUNK, UNKNOWN -> Set.of();
    };
  }

  /** The archetypes that have the most of a cause. */
  private static List<ArchetypeInfo> holders(AnalysedCensus analysed, Cause cause) {
    WorldLedger ledger = analysed.diagnosis().ledger();
    return analysed.matching().stream()
        .filter(archetype -> ledger.of(archetype).bytes(cause) > 0)
        .sorted(Comparator.comparingLong(archetype -> -ledger.of(archetype).bytes(cause)))
        .limit(MAX_ARCHETYPES)
        .toList();
  }

  private void explain(
      AnalysedCensus analysed, Cause cause, List<ArchetypeInfo> holders, Node clicked) {
    Ledger ledger = analysed.ledger();
    Label title = Parts.label(cause.label() + ": " + Units.bytes(ledger.bytes(cause)), "heading");
    title.setGraphic(Parts.swatch(Ink.of(cause)));
    String advice =
        cause.group() == Cause.Group.FIXABLE
            ? "No finding is about it: no one fix would save enough."
            : cause.group().definition();
    VBox card =
        new VBox(title, Parts.paragraph(cause.definition()), Parts.paragraph(advice, "muted"));
    card.setPrefWidth(420);
    PopOver popOver = Panes.popOver(Parts.named(card, "cause-card"));
    if (!holders.isEmpty()) {
      VBox where = Parts.section("Most of it is in");
      for (ArchetypeInfo archetype : holders) {
        Runnable show =
            () -> {
              popOver.hide();
              workspace.go(new Place.Archetype(archetype.id()));
            };
        String size = Units.bytes(analysed.diagnosis().ledger().of(archetype).bytes(cause));
        where
            .getChildren()
            .add(
                Parts.row(
                    Parts.link(analysed.names().nameOf(archetype), show),
                    Parts.spacer(),
                    Parts.rigid(Parts.label(size, "muted"))));
      }
      card.getChildren().add(where);
    }
    popOver.show(clicked, Panes.BELOW);
  }
}
