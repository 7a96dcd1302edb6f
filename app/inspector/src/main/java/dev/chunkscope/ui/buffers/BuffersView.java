package dev.chunkscope.ui.buffers;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Column;
import dev.chunkscope.ui.controls.DataTable;
import dev.chunkscope.ui.controls.EmptyState;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.UiServices;
import dev.chunkscope.ui.state.View;
import dev.chunkscope.ui.state.ViewKind;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The buffer types, beside the charts of the selected one. */
public final class BuffersView implements View {
  private final Latest listing;
  private final Latest sweeping;
  private final DataTable<BufferUsage> types;
  private final BufferPane pane;
  private final EmptyState node;
  private @Nullable Census census;

  public BuffersView(Workspace workspace) {
    UiServices services = workspace.services();
    listing = services.background().latest();
    sweeping = services.background().latest();
    pane = new BufferPane(workspace);
    Column<BufferUsage> spilled =
        Column.count("Spilled", Figure.SPILLED.definition(), BufferUsage::spilled).width(76);
    types =
        new DataTable<>(
            services,
            "buffer-types",
            usage -> usage.type().name(),
            List.of(
                Column.<BufferUsage>text(
                        "Buffer type", "Over all archetypes.", it -> it.type().shortName())
                    .width(110),
                Column.<BufferUsage>count(
                        "Inline", "Its inline capacity.", BufferUsage::inlineCapacity)
                    .width(56),
                spilled,
                Column.bytes(
                        Figure.SPILLED_BYTES.title(),
                        Figure.SPILLED_BYTES.definition(),
                        BufferUsage::heapBytes)
                    .ifRoom()));
    types.sortBy(spilled, true);
    types.selectAtFirst(_ -> true);
    types.selected().subscribe(_ -> sweep());
    node = new EmptyState(Panes.split(Orientation.HORIZONTAL, 0.22, types, pane));
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public void update(OpenWorld world) {
    Census now = world.analysed().census();
    if (!now.equals(census)) {
      census = now;
      listing.submit(() -> BufferUsage.of(now), usages -> list(now, usages));
    }
  }

  @Override
  public void reveal(Place place) {
    if (place instanceof Place.BufferType(String name)) {
      types.select(name);
    }
    types.requestFocus();
  }

  @Override
  public Place place() {
    return types
        .cursor()
        .<Place>map(usage -> new Place.BufferType(usage.type().name()))
        .orElse(new Place.Tab(ViewKind.BUFFERS));
  }

  private void list(Census shown, List<BufferUsage> usages) {
    types.setRows(usages);
    Totals totals = shown.totals();
    if (!usages.isEmpty()) {
      node.showContent();
    } else if (totals.usedBytes().isEmpty() || totals.spilledBuffers() > 0) {
      node.explain(
          Icon.BUFFERS,
          "The buffers' lengths are unknown",
          "The source shows %s that take %s, but not their types. For a Unity file, choose its assemblies in the World menu."
              .formatted(
                  Units.count(totals.spilledBuffers(), "spilled buffer"),
                  Units.bytes(totals.heapBufferBytes())));
    } else {
      node.explain(
          Icon.BUFFERS,
          "No dynamic buffers",
          "No entity here has one. Where they do, this view shows their lengths and finds the"
              + " inline capacity that suits them.");
    }
  }

  private void sweep() {
    Census shown = census;
    if (shown != null) {
      types
          .cursor()
          .ifPresent(usage -> sweeping.submit(() -> BufferViewModel.of(shown, usage), pane::show));
    }
  }
}
