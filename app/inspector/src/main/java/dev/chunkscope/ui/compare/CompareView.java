package dev.chunkscope.ui.compare;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.filter.Filter;
import dev.chunkscope.report.DiffReport;
import dev.chunkscope.ui.controls.Difference;
import dev.chunkscope.ui.controls.DifferencePane;
import dev.chunkscope.ui.controls.EmptyState;
import dev.chunkscope.ui.controls.HtmlExport;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.View;
import dev.chunkscope.ui.state.ViewKind;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Two censuses to choose, over their difference. */
public final class CompareView implements View {
  /** All that the difference depends on. */
  private record Request(Place.Comparison pair, Filter filter, boolean withUnchanged) {}

  private final Workspace workspace;
  private final CompareViewModel model = new CompareViewModel();
  private final Latest comparing;
  private final MomentPicker before;
  private final MomentPicker after;
  private final CheckBox unchanged =
      Parts.rigid(Parts.named(new CheckBox("Unchanged rows"), "compare-unchanged"));
  private final DifferencePane difference;
  private final EmptyState node;

  /** What the user chose for this world. Until then, the comparison follows the open worlds. */
  private Optional<Place.Comparison> chosen = Optional.empty();

  private @Nullable OpenWorld chosenFor;
  private Optional<Request> request = Optional.empty();
  private Optional<Diff> shown = Optional.empty();

  public CompareView(Workspace workspace) {
    this.workspace = workspace;
    comparing = workspace.services().background().latest();
    before =
        new MomentPicker(
            "compare-before",
            workspace,
            picked -> change(pair -> new Place.Comparison(picked, pair.after())));
    after =
        new MomentPicker(
            "compare-after",
            workspace,
            picked -> change(pair -> new Place.Comparison(pair.before(), picked)));
    difference = new DifferencePane(workspace, "compare", "Before", "After", true);
    unchanged.setOnAction(_ -> workspace.current().ifPresent(this::update));
    Runnable swap =
        () ->
            change(
                pair ->
                    new Place.Comparison(/* before= */ pair.after(), /* after= */ pair.before()));
    Button export =
        Parts.named(Parts.button("Export…", Icon.EXPORT, this::export), "compare-export");
    HBox strip =
        Parts.strip(
            Parts.rigid(Parts.label("Before", "strong")),
            before,
            Parts.named(Parts.iconButton(Icon.SWAP, "Swap the two", swap), "compare-swap"),
            Parts.rigid(Parts.label("After", "strong")),
            after,
            Parts.spacer(),
            unchanged,
            Tips.on(export, "Save the comparison as one HTML file."));
    node = Parts.named(new EmptyState(new VBox(strip, Parts.growing(difference))), "compare");
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public void update(OpenWorld world) {
    if (!world.equals(chosenFor)) {
      chosen = Optional.empty();
      chosenFor = world;
    }
    Optional<Request> wanted =
        chosen
            .or(() -> CompareViewModel.likely(workspace.worlds(), world))
            .map(pair -> new Request(pair, world.analysed().filter(), unchanged.isSelected()));
    if (wanted.isEmpty()) {
      node.explain(
          Icon.COMPARE,
          "Nothing to compare with yet",
          "Open a second world, such as the same one after a fix. A world that runs can also be"
              + " compared with its earlier frames, and a file with what it was before it changed.");
    } else if (!wanted.equals(request)) {
      node.showContent();
      compare(wanted.get());
    }
    request = wanted;
  }

  @Override
  public void reveal(Place place) {
    if (place instanceof Place.Comparison pair) {
      choose(pair);
    }
    difference.focusRows();
  }

  @Override
  public Place place() {
    return chosen.<Place>map(pair -> pair).orElse(new Place.Tab(ViewKind.COMPARE));
  }

  private void change(UnaryOperator<Place.Comparison> how) {
    request.map(Request::pair).map(how).ifPresent(this::choose);
  }

  private void choose(Place.Comparison pair) {
    chosen = Optional.of(pair);
    workspace.current().ifPresent(this::update);
  }

  private void compare(Request wanted) {
    before.setText(wanted.pair.before().label());
    after.setText(wanted.pair.after().label());
    List<Diagnosis> known =
        workspace.worlds().stream().map(it -> it.analysed().diagnosis()).toList();
    comparing.submit(
        () -> Difference.of(model.compare(wanted.pair, known), wanted.filter, wanted.withUnchanged),
        result -> {
          shown = Optional.of(result.diff());
          difference.show(result, List.of());
        });
  }

  private void export() {
    shown.ifPresent(
        diff ->
            HtmlExport.offer(workspace.services(), "comparison.html", () -> new DiffReport(diff)));
  }
}
