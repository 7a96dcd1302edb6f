package dev.chunkscope.ui.shared;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.usage.SharedUsage;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.census.Census;
import dev.chunkscope.ui.controls.DataTable;
import dev.chunkscope.ui.controls.EmptyState;
import dev.chunkscope.ui.controls.Histogram;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Legend;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.UiServices;
import dev.chunkscope.ui.state.View;
import dev.chunkscope.ui.state.ViewKind;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The shared types, and for the selected one its values and its archetypes. */
public final class SharedView implements View {
  private final Workspace workspace;
  private final Latest listing;
  private final Latest describing;
  private final DataTable<SharedUsage> types;
  private final DataTable<SharedUsage.Value> values;
  private final DataTable<SharedViewModel.Damage> archetypes;
  private final Label title = Parts.named(Parts.label("", "heading"), "shared-title");
  private final Label blamed = Parts.badge("fragments its archetypes", "bad");
  private final Label verdict = Parts.named(Parts.paragraph("", "muted"), "shared-verdict");
  private final Histogram spread = new Histogram();
  private final Button chunks = Parts.button("Show its chunks", Icon.CHUNKS, this::showChunks);
  private final Button entities =
      Parts.named(
          Parts.button("Show its entities", Icon.ENTITIES, this::showEntities), "value-entities");
  private final Button tryFix = Parts.button("", Icon.WHAT_IF, this::tryFix);

  private final EmptyState node;
  private @Nullable AnalysedCensus analysed;
  private Optional<Change> fix = Optional.empty();

  public SharedView(Workspace workspace) {
    this.workspace = workspace;
    UiServices services = workspace.services();
    listing = services.background().latest();
    describing = services.background().latest();
    types =
        new DataTable<>(services, "shared-types", it -> it.type().name(), SharedColumns.ofTypes());
    values =
        new DataTable<>(services, "shared-values", it -> it.value().id(), SharedColumns.ofValues());
    archetypes =
        new DataTable<>(
            services, "shared-archetypes", it -> it.archetype().id(), SharedColumns.ofArchetypes());
    types.selectAtFirst(_ -> true);
    types.selected().subscribe(_ -> describe());
    values.selectAtFirst(_ -> true);
    values.setPlaceholder("The source does not give this type's values.");
    values.onOpen(_ -> showChunks());
    values.selected().subscribe(rows -> chunks.setDisable(rows.isEmpty()));
    archetypes.onOpen(it -> workspace.go(new Place.Archetype(it.archetype().id())));
    chunks.setId("value-chunks");
    entities.disableProperty().bind(chunks.disableProperty());
    tryFix.setId("try-unshare");

    VBox head =
        new VBox(
            Parts.row(title, blamed, Parts.spacer(), tryFix),
            verdict,
            Parts.growing(
                Parts.section(
                    "Values, by how many entities have them",
                    Parts.growing(spread),
                    new Legend(
                        new Legend.Entry(
                            Ink.DATA,
                            "Their chunks are at least half full",
                            Figure.FILL.definition()),
                        new Legend.Entry(
                            Ink.SHARED_SPLIT, "Under half full", Figure.FILL.definition())))));
    spread.setMinHeight(60);
    VBox valuePane =
        new VBox(
            Parts.growing(values),
            Parts.styled(Parts.strip(Parts.spacer(), entities, chunks), "footer"));
    node =
        new EmptyState(
            Panes.split(
                Orientation.HORIZONTAL,
                0.38,
                Panes.split(Orientation.VERTICAL, 0.3, types, valuePane),
                Panes.split(
                    Orientation.VERTICAL, 0.66, Parts.styled(head, "pane-head"), archetypes)));
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public void update(OpenWorld world) {
    Census census = world.analysed().census();
    boolean same = analysed != null && analysed.census().equals(census);
    analysed = world.analysed();
    if (!same) {
      listing.submit(() -> SharedUsage.of(census), usages -> list(census, usages));
    }
  }

  @Override
  public void reveal(Place place) {
    if (place instanceof Place.SharedType(String name, OptionalInt valueId)) {
      types.select(name);
      valueId.ifPresent(values::select);
      values.requestFocus();
    } else {
      types.requestFocus();
    }
  }

  @Override
  public Place place() {
    OptionalInt value = values.cursor().stream().mapToInt(it -> it.value().id()).findAny();
    return types
        .cursor()
        .<Place>map(it -> new Place.SharedType(it.type().name(), value))
        .orElse(new Place.Tab(ViewKind.SHARED));
  }

  private void list(Census census, List<SharedUsage> usages) {
    types.setRows(usages);
    if (!usages.isEmpty()) {
      node.showContent();
    } else if (census.totals().usedBytes().isEmpty()) {
      node.explain(
          Icon.SHARED,
          "No shared components are known",
          "The source does not describe all of its types. For a Unity file, choose its assemblies"
              + " in the World menu.");
    } else {
      node.explain(
          Icon.SHARED,
          "No shared components",
          "No entity here has one. Where they do, this view shows how many chunks each shared type"
              + " costs, since entities with different values cannot share a chunk.");
    }
  }

  private void describe() {
    AnalysedCensus shown = analysed;
    if (shown != null) {
      types
          .cursor()
          .ifPresent(
              usage -> describing.submit(() -> SharedViewModel.of(shown, usage), this::show));
    }
  }

  private void show(SharedViewModel model) {
    title.setText(model.name());
    Parts.present(blamed, model.isBlamed());
    verdict.setText(model.verdict());
    fix = model.fix();
    Parts.present(tryFix, fix.isPresent());
    tryFix.setText(
        fix.filter(Change.Values.class::isInstance).isPresent()
            ? "Try half as many values"
            : "Try as a plain component");
    spread.show(model.spread());
    values.setRows(model.usage().values());
    archetypes.setRows(model.damage());
  }

  private void showChunks() {
    values
        .cursor()
        .ifPresent(it -> workspace.go(new Place.ChunksWith(it.value().id(), Optional.empty())));
  }

  private void showEntities() {
    values.cursor().ifPresent(it -> workspace.go(new Place.EntitiesWith(it.value().id())));
  }

  private void tryFix() {
    fix.ifPresent(change -> workspace.go(new Place.WhatIf(List.of(change))));
  }
}
