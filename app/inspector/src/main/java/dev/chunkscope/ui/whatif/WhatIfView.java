package dev.chunkscope.ui.whatif;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.ChangeKind;
import dev.chunkscope.analysis.whatif.ChangeText;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.Census;
import dev.chunkscope.report.WhatIfReport;
import dev.chunkscope.ui.controls.DifferencePane;
import dev.chunkscope.ui.controls.EmptyState;
import dev.chunkscope.ui.controls.HtmlExport;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.UiServices;
import dev.chunkscope.ui.state.View;
import dev.chunkscope.ui.state.ViewKind;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;

/** The list of changes, beside the world now and as predicted. Each world has its own list. */
public final class WhatIfView implements View {
  private final UiServices services;
  private final Latest predicting;
  private final ChangeList changes;
  private final DifferencePane difference;
  private final Button export;
  private final EmptyState result;
  private final Node node;
  private final Map<OpenWorld, List<Entry>> lists = new WeakHashMap<>();

  /** Kept between keystrokes, because it indexes the census. Only background work touches it. */
  private volatile @Nullable WhatIf whatIf;

  private @Nullable OpenWorld world;
  private @Nullable AnalysedCensus analysed;
  private Optional<WhatIfViewModel.Result> shown = Optional.empty();

  public WhatIfView(Workspace workspace) {
    services = workspace.services();
    predicting = services.background().latest();
    export = Parts.named(Parts.button("Export…", Icon.EXPORT, this::export), "whatif-export");
    changes =
        new ChangeList(
            services, this::predict, Tips.on(export, "Save the prediction as one HTML file."));
    difference = new DifferencePane(workspace, "whatif", "Now", "Predicted", false);
    result = Parts.named(new EmptyState(difference), "whatif-result");
    node = Panes.split(Orientation.HORIZONTAL, 0.25, changes, result);
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public void update(OpenWorld current) {
    boolean news = !current.analysed().equals(analysed);
    analysed = current.analysed();
    if (!current.equals(world)) {
      if (world != null) {
        lists.put(world, changes.entries());
      }
      world = current;
      shown = Optional.empty();
      changes.setEntries(lists.getOrDefault(current, topFix(current.analysed())));
    } else if (news) {
      predict();
    }
  }

  @Override
  public void reveal(Place place) {
    if (place instanceof Place.WhatIf(List<Change> wanted)
        && analysed != null
        && !place.equals(place())) {
      changes.setEntries(Entry.of(wanted, textOf(analysed)));
    }
  }

  @Override
  public Place place() {
    return shown
        .<Place>map(it -> new Place.WhatIf(it.prediction().changes()))
        .orElse(new Place.Tab(ViewKind.WHATIF));
  }

  /** A list to start from, so that the view opens on something worth seeing. */
  private static List<Entry> topFix(AnalysedCensus analysed) {
    return analysed.diagnosis().findings().stream()
        .flatMap(finding -> finding.price().stream())
        .findFirst()
        .map(price -> Entry.of(price.trial(), textOf(analysed)))
        .orElse(List.of());
  }

  private static ChangeText textOf(AnalysedCensus analysed) {
    return new ChangeText(analysed.census(), analysed.names());
  }

  private void predict() {
    AnalysedCensus now = analysed;
    List<Entry> entries = changes.entries();
    if (now != null) {
      predicting.submit(() -> WhatIfViewModel.of(now, whatIfOf(now.census()), entries), this::show);
    }
  }

  private WhatIf whatIfOf(Census census) {
    WhatIf kept = whatIf;
    if (kept == null || !kept.census().equals(census)) {
      kept = new WhatIf(census);
      whatIf = kept;
    }
    return kept;
  }

  private void show(WhatIfViewModel model) {
    changes.show(model);
    // While a line is half typed, the last prediction stays, greyed out.
    difference.setDisable(model.isWrong());
    export.setDisable(model.result().isEmpty());
    if (!model.isWrong()) {
      shown = model.result();
      shown.ifPresent(it -> difference.show(it.difference(), it.notes()));
    }
    if (shown.isPresent()) {
      result.showContent();
    } else {
      result.explain(
          Icon.WHAT_IF,
          "Price a change before you make it",
          "Add a change to see the exact chunks and bytes that it would give. You can also type an"
              + " archetype from nothing, with Unity's components by name, such as"
              + " LocalTransform, Health:4=10000.",
          Parts.button("Spawn entities", Icon.PREFAB, () -> changes.add(ChangeKind.SPAWN)),
          Parts.button("Type an archetype", Icon.ADD, () -> changes.add(ChangeKind.CREATE)));
    }
  }

  private void export() {
    shown.ifPresent(
        it ->
            HtmlExport.offer(
                services, "what-if.html", () -> new WhatIfReport(List.of(it.prediction()))));
  }
}
