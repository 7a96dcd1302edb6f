package dev.chunkscope.ui.findings;

import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.diagnosis.Price;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.StackedBar;
import java.util.List;
import java.util.function.ToDoubleFunction;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One finding in the list: its rank, rule and gain, its summary, and a bar of what it saves. */
final class FindingCard extends ListCell<Finding> {
  private static final int WHOLE = 1000;

  private final Label rank = Parts.rigid(Parts.label("", "muted"));
  private final Label rule = Parts.badge("", "warn");
  private final Label gain = Parts.label("", "strong");
  private final Label summary = Parts.paragraph("");
  private final StackedBar share = new StackedBar(5);
  private final VBox card;
  private final ToDoubleFunction<Finding> shareOf;

  FindingCard(ToDoubleFunction<Finding> shareOf) {
    this.shareOf = shareOf;
    card =
        Parts.styled(
            new VBox(Parts.row(rank, rule, Parts.spacer(), gain), summary, share), "finding-card");
    // The card wraps to the list's width, and never widens it.
    setPrefWidth(0);
    card.prefWidthProperty().bind(widthProperty().subtract(2));
    card.setMaxWidth(USE_PREF_SIZE);
  }

  @Override
  protected double computePrefHeight(double width) {
    double room = getListView() == null ? width : getListView().getWidth() - 16;
    return isEmpty() ? super.computePrefHeight(width) : card.prefHeight(room) + 1;
  }

  @Override
  protected void updateItem(@Nullable Finding finding, boolean empty) {
    super.updateItem(finding, empty);
    setGraphic(empty || finding == null ? null : card);
    if (!empty && finding != null) {
      double saved = shareOf.applyAsDouble(finding);
      rank.setText(Integer.toString(getIndex() + 1));
      rule.setText(finding.rule().id());
      rule.getStyleClass().setAll("label", "badge", getIndex() == 0 ? "bad" : "warn");
      gain.setText(finding.price().map(Price::text).orElse(""));
      summary.setText(finding.summary());
      showShare(saved);
      Parts.present(share, saved > 0);
      setAccessibleText(finding.summary());
    }
  }

  private void showShare(double saved) {
    long part = Math.round(saved * WHOLE);
    String meaning = "The fix saves " + Formats.percent(saved) + " of the world's total.";
    share.show(
        List.of(
            new StackedBar.Part("", part, Ink.GOOD, false, meaning),
            new StackedBar.Part("", WHOLE - part, Ink.TRACK, false, meaning)));
  }
}
