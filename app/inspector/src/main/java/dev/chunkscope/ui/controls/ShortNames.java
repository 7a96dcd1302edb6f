package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.naming.ArchetypeNames;
import java.util.List;
import java.util.function.Predicate;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** Shortens an archetype's name by whole types. Names that are alike differ at their ends. */
public final class ShortNames {
  /** Only the JavaFX thread measures. */
  private static final Text RULER = new Text();

  private ShortNames() {}

  /** The name, or its first type and as many of its last as fit a width. */
  public static String fitted(String name, Font font, double width) {
    RULER.setFont(font);
    return fitted(
        name,
        text -> {
          RULER.setText(text);
          return RULER.getLayoutBounds().getWidth() <= width;
        });
  }

  static String fitted(String name, Predicate<String> fits) {
    List<String> types = List.of(name.split(ArchetypeNames.SEPARATOR, -1));
    if (types.size() < 3 || fits.test(name)) {
      return name;
    }
    String shown = keeping(types, 1);
    for (int last = 2; last < types.size() - 1 && fits.test(keeping(types, last)); last++) {
      shown = keeping(types, last);
    }
    return shown;
  }

  private static String keeping(List<String> types, int last) {
    return types.getFirst()
        + " … "
        + String.join(ArchetypeNames.SEPARATOR, types.subList(types.size() - last, types.size()));
  }
}
