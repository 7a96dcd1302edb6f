package dev.chunkscope.ui.shell;

import dev.chunkscope.ui.archetypes.ArchetypesView;
import dev.chunkscope.ui.buffers.BuffersView;
import dev.chunkscope.ui.chunks.ChunksView;
import dev.chunkscope.ui.compare.CompareView;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.entities.EntitiesView;
import dev.chunkscope.ui.findings.FindingsView;
import dev.chunkscope.ui.shared.SharedView;
import dev.chunkscope.ui.state.Navigator;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.View;
import dev.chunkscope.ui.state.ViewKind;
import dev.chunkscope.ui.state.Workspace;
import dev.chunkscope.ui.timeline.TimelineStrip;
import dev.chunkscope.ui.timeline.TimelineView;
import dev.chunkscope.ui.whatif.WhatIfView;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;

/** The tabs. A view is made when it is first opened, and is kept up to date only while it shows. */
final class ViewTabs implements Navigator.Stage {
  final VBox node;

  private final Workspace workspace;
  private final TabPane tabs = Parts.named(new TabPane(), "views");
  private final TimelineStrip strip;
  private final Map<ViewKind, View> views = new EnumMap<>(ViewKind.class);
  private ViewKind showing = ViewKind.ARCHETYPES;

  ViewTabs(Workspace workspace) {
    this.workspace = workspace;
    strip = new TimelineStrip(workspace);
    for (ViewKind kind : ViewKind.values()) {
      Tab tab = new Tab(kind.title());
      tab.setId("tab-" + kind.word());
      tab.setGraphic(iconOf(kind).node());
      tabs.getTabs().add(tab);
    }
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    tabs.setMinHeight(0);
    tabs.getSelectionModel()
        .selectedIndexProperty()
        .addListener(
            (_, _, index) -> {
              if (index.intValue() != showing.ordinal()) {
                // Later, because the click that chose the tab is about to take the focus.
                Place tab = new Place.Tab(ViewKind.values()[index.intValue()]);
                workspace.services().background().post(() -> workspace.go(tab));
              }
            });
    node = new VBox(Parts.growing(tabs), strip);
    node.setMinHeight(0);
    workspace.navigator().playOn(this);
    workspace.observe(this::update);
  }

  static Icon iconOf(ViewKind kind) {
    return switch (kind) {
      case ARCHETYPES -> Icon.ARCHETYPES;
      case FINDINGS -> Icon.FINDINGS;
      case CHUNKS -> Icon.CHUNKS;
      case ENTITIES -> Icon.ENTITIES;
      case SHARED -> Icon.SHARED;
      case BUFFERS -> Icon.BUFFERS;
      case WHATIF -> Icon.WHAT_IF;
      case COMPARE -> Icon.COMPARE;
      case TIMELINE -> Icon.TIMELINE;
    };
  }

  @Override
  public Place here() {
    return view().place();
  }

  @Override
  public void show(Place place) {
    showing = place.view();
    tabs.getSelectionModel().select(showing.ordinal());
    boolean isNew = !views.containsKey(showing);
    update();
    if (isNew) {
      // Until its panes have their skins, what is in them is in no scene and cannot take the focus.
      // From the root, because a divider that is first laid out with no room ends up in the middle.
      // Styling the root would style every view that was opened before, too.
      Node content = view().node();
      (content.getScene() == null ? tabs.getScene().getRoot() : content).applyCss();
      tabs.getScene().getRoot().layout();
    }
    view().reveal(place);
  }

  private View create(ViewKind kind) {
    return switch (kind) {
      case ARCHETYPES -> new ArchetypesView(workspace);
      case CHUNKS -> new ChunksView(workspace);
      case ENTITIES -> new EntitiesView(workspace);
      case SHARED -> new SharedView(workspace);
      case BUFFERS -> new BuffersView(workspace);
      case TIMELINE -> new TimelineView(workspace);
      case FINDINGS -> new FindingsView(workspace);
      case WHATIF -> new WhatIfView(workspace);
      case COMPARE -> new CompareView(workspace);
    };
  }

  private View view() {
    View view = views.computeIfAbsent(showing, this::create);
    tabs.getTabs().get(showing.ordinal()).setContent(view.node());
    return view;
  }

  private void update() {
    Optional<OpenWorld> world = workspace.current();
    if (world.isEmpty()) {
      // Views hold the censuses that they last showed, which may be large.
      views.clear();
      strip.clear();
      tabs.getTabs().forEach(tab -> tab.setContent(null));
      showing = ViewKind.ARCHETYPES;
      tabs.getSelectionModel().selectFirst();
      return;
    }
    view().update(world.get());
    boolean hasFrames = world.get().watch().runs() || !world.get().history().spans().isEmpty();
    Parts.present(strip, hasFrames && showing != ViewKind.TIMELINE);
    if (strip.isVisible()) {
      strip.update(world.get());
    }
  }
}
