package dev.chunkscope.ui.archetypes;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.ui.controls.EmptyState;
import dev.chunkscope.ui.controls.Facts;
import dev.chunkscope.ui.controls.Histogram;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.StackedBar;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Verdict;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Everything about the selected archetype, or the totals and differences of several. */
final class DetailPane {
  private final Workspace workspace;
  private final Latest describing;
  private final Label title = Parts.named(Parts.paragraph("", "heading"), "detail-title");
  private final FlowPane links = Parts.styled(new FlowPane(), "links");
  private final Facts facts = Parts.named(new Facts(4), "detail-facts");
  private final CauseList causes = new CauseList();
  private final StackedBar diagram = new StackedBar(26);
  private final Label headroom = Parts.paragraph("", "muted");
  private final VBox chunkSection =
      Parts.section("One full chunk, column by column", diagram, headroom);
  private final Histogram fill = new Histogram();
  private final VBox fillSection = Parts.section("Chunks, by how full they are", fill);
  private final ComponentList inChunk;
  private final ComponentList external;
  private final ComponentList spills;
  private final EmptyState node;
  private List<Object> linked = List.of();
  private List<Line> selected = List.of();

  DetailPane(Workspace workspace) {
    this.workspace = workspace;
    describing = workspace.services().background().latest();
    inChunk = new ComponentList(workspace);
    external = new ComponentList(workspace);
    spills = new ComponentList(workspace);
    fill.setPrefHeight(100);
    node =
        new EmptyState(
            Parts.page(
                Parts.styled(new VBox(title, links), "section"),
                facts,
                Parts.section("Where its bytes go", causes),
                chunkSection,
                inChunk,
                external,
                spills,
                fillSection));
    node.setId("detail");
  }

  Node node() {
    return node;
  }

  void show(List<Line> lines) {
    selected = lines;
    describing.submit(
        () ->
            lines.isEmpty()
                ? Optional.<DetailViewModel>empty()
                : Optional.of(DetailViewModel.of(lines)),
        detail -> detail.ifPresentOrElse(this::show, this::showNothing));
  }

  private void showNothing() {
    node.explain(Icon.ARCHETYPES, "Nothing selected", "Select a row, or several to add them up.");
  }

  private void show(DetailViewModel detail) {
    if (detail.totals().archetypes() == 0) {
      node.explain(
          Icon.FILTER,
          "No archetypes to show",
          "This world has no entities, or the filter matches none of its archetypes.");
      return;
    }
    node.showContent();
    title.setText(detail.title());
    showLinks(detail);
    facts.show(detail.facts());
    causes.show(detail.ledger());
    Parts.present(chunkSection, detail.single().isPresent());
    Parts.present(diagram, detail.diagram().isPresent());
    detail.diagram().ifPresent(it -> diagram.show(it.parts()));
    headroom.setText(
        detail
            .diagram()
            .map(ChunkDiagram::headroom)
            .orElse("It cannot be drawn: the source does not give the size of every component."));
    inChunk.show(
        detail.single().isPresent() ? "Components, by size" : "Components that differ",
        detail.inChunk());
    external.show("Kept outside the chunk", detail.external());
    spills.show("Buffer spill", detail.spills());
    Parts.present(fillSection, !detail.fill().isEmpty());
    fill.show(detail.fill());
  }

  private void showLinks(DetailViewModel detail) {
    boolean hasChunks = detail.totals().chunks() > 0;
    boolean hasDots =
        hasChunks
            && selected.stream()
                .allMatch(line -> line.depth() > 0 && line.key().world().watch().hasValues());
    List<Object> now =
        List.of(detail.single().map(ArchetypeInfo::id), detail.verdicts(), hasChunks, hasDots);
    if (now.equals(linked)) {
      return;
    }
    linked = now;
    Parts.present(links, detail.single().isPresent() || hasDots);
    links.getChildren().clear();
    for (Verdict verdict : detail.verdicts()) {
      Node badge = Parts.badge(verdict.word(), verdict.tone());
      verdict
          .finding()
          .ifPresentOrElse(
              finding -> {
                Hyperlink link = Parts.link("", () -> workspace.go(finding));
                link.setGraphic(badge);
                links.getChildren().add(Tips.on(link, "Open the finding."));
              },
              () -> links.getChildren().add(badge));
    }
    if (hasDots) {
      links.getChildren().add(Parts.link("Show entities", this::showEntities));
    }
    detail.single().ifPresent(archetype -> addLinks(archetype.id(), hasChunks));
  }

  private void showEntities() {
    workspace.go(
        Place.Entities.of(
            title.getText(), selected.stream().flatMap(line -> line.members().stream()).toList()));
  }

  private void addLinks(String id, boolean hasChunks) {
    if (hasChunks) {
      links.getChildren().add(Parts.link("Show chunks", () -> workspace.go(new Place.Chunk(id))));
    }
    Hyperlink copy =
        Parts.link(
            "Copy id",
            () -> {
              Parts.copyToClipboard(id);
              workspace.services().tell("Copied the archetype's id, " + id + ".");
            });
    links.getChildren().add(Tips.on(copy, id + ": a hash of the types, the same in every run."));
  }
}
