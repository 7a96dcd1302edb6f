package dev.chunkscope.ui.controls;

import java.util.Map;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Short ways to make the labels, buttons and boxes that the style sheet knows. */
public final class Parts {
  private Parts() {}

  public static <N extends Node> N styled(N node, String... styleClasses) {
    node.getStyleClass().addAll(styleClasses);
    return node;
  }

  /** Sets the id by which tests and the style sheet find a node. */
  public static <N extends Node> N named(N node, String id) {
    node.setId(id);
    return node;
  }

  /** One line of text. Classes: {@code heading}, {@code muted}, {@code good}, {@code bad}. */
  public static Label label(String text, String... styleClasses) {
    return styled(new Label(text), styleClasses);
  }

  /** Text that wraps, and is never cut short. */
  public static Label paragraph(String text, String... styleClasses) {
    Label label = label(text, styleClasses);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  /** A word in a pill. Tones: {@code bad}, {@code warn}, {@code good}, {@code plain}. */
  public static Label badge(String text, String tone) {
    return rigid(label(text, "badge", tone));
  }

  public static Button button(String text, Icon icon, Runnable action) {
    Button button = new Button(text, icon.node());
    button.setMnemonicParsing(false);
    button.setOnAction(_ -> action.run());
    return rigid(button);
  }

  /** A button that shows only its icon. */
  public static Button iconButton(Icon icon, String tip, Runnable action) {
    Button button = styled(button("", icon, action), "flat", "icon-only");
    button.setAccessibleText(tip);
    return Tips.on(button, tip);
  }

  public static Hyperlink link(String text, Runnable action) {
    Hyperlink link = new Hyperlink(text);
    link.setOnAction(_ -> action.run());
    return link;
  }

  public static MenuItem menuItem(String text, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> action.run());
    return item;
  }

  /** Nodes side by side, centred on one line. */
  public static HBox row(Node... nodes) {
    return styled(new HBox(nodes), "row");
  }

  /** The strip of controls along the top of a view or a pane. */
  public static HBox strip(Node... nodes) {
    return styled(row(nodes), "strip");
  }

  /** Nodes under a small heading. */
  public static VBox section(String title, Node... content) {
    VBox section = styled(new VBox(label(title, "section-title")), "section");
    section.getChildren().addAll(content);
    return section;
  }

  /** A padded column of sections that scrolls up and down. */
  public static ScrollPane page(Node... sections) {
    ScrollPane scroll = new ScrollPane(styled(new VBox(sections), "page"));
    scroll.setFitToWidth(true);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    return scroll;
  }

  /** A small square of a colour. */
  public static Region swatch(Ink ink) {
    return ink.fill(styled(new Region(), "swatch"));
  }

  public static Region spacer() {
    return growing(new Region());
  }

  /** Lets a node take the room that is left in its row or column. */
  public static <N extends Node> N growing(N node) {
    HBox.setHgrow(node, Priority.ALWAYS);
    VBox.setVgrow(node, Priority.ALWAYS);
    return node;
  }

  /** Keeps a node from being squeezed in a row. */
  public static <R extends Region> R rigid(R region) {
    region.setMinWidth(Region.USE_PREF_SIZE);
    return region;
  }

  /** Shows a node, or hides it and gives up its room. */
  public static void present(Node node, boolean present) {
    node.setVisible(present);
    node.setManaged(present);
  }

  /** Sets a pseudo-class. */
  public static void toggle(Node node, String pseudoClass, boolean on) {
    node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
  }

  public static void copyToClipboard(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
  }
}
