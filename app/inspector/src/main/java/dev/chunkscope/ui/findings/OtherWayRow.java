package dev.chunkscope.ui.findings;

import dev.chunkscope.analysis.diagnosis.Advice;
import dev.chunkscope.analysis.diagnosis.FindingText;
import dev.chunkscope.analysis.diagnosis.Price;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Workspace;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Another way to deal with a finding, beside a button that has its price and tries it. */
final class OtherWayRow extends HBox {
  private final Label text = Parts.paragraph("");
  private final Button tryIt;
  private Optional<Price> price = Optional.empty();

  OtherWayRow(Workspace workspace) {
    tryIt =
        Parts.button(
            "",
            Icon.WHAT_IF,
            () -> price.ifPresent(it -> workspace.go(new Place.WhatIf(it.trial()))));
    text.setMaxWidth(Double.MAX_VALUE);
    getStyleClass().add("other-way");
    getChildren()
        .addAll(
            Parts.growing(text),
            Parts.rigid(Tips.on(tryIt, "Predict the world with this change.")));
  }

  void show(Advice way) {
    price = way.price().filter(Price::canBeTried);
    text.setText(price.isPresent() ? way.text() : FindingText.withPrice(way));
    tryIt.setText(price.map(it -> "Try: " + it.text()).orElse(""));
    Parts.present(tryIt, price.isPresent());
  }
}
