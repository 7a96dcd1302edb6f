package dev.chunkscope.ui.entities;

import dev.chunkscope.component.Entity;
import dev.chunkscope.text.Units;
import dev.chunkscope.tooling.Dots;
import dev.chunkscope.ui.controls.Drawing;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Plot;
import dev.chunkscope.ui.state.Latest;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The scene on a grid, with the pinned entity and its path. It can be zoomed and dragged. */
final class SceneMap extends Drawing {
  private static final double PICK_PIXELS = 9;
  private static final double KEY_PIXELS = 60;
  private static final double GRID_PIXELS = 70;
  private static final double ZOOM_STEP = 1.5;
  private static final int MAX_PATH = 600;

  /** What a picture is drawn from. */
  private record Look(
      Scenery scenery,
      Viewport viewport,
      double width,
      double height,
      double scale,
      Map<Ink, Color> inks) {}

  private record Picture(
      Look look, Viewport.Projection projection, int width, int height, IntBuffer pixels) {}

  private final Latest painting;
  private final Deque<Point2D> path = new ArrayDeque<>();

  /**
   * The pixels of a picture that has been shown. Thirty new arrays a second would be much garbage.
   */
  private final AtomicReference<int[]> spare = new AtomicReference<>(new int[0]);

  private @Nullable Scenery scenery;
  private @Nullable Viewport fitted;
  private @Nullable Viewport viewport;
  private @Nullable Look requested;
  private @Nullable Picture picture;
  private @Nullable WritableImage image;
  private Optional<Entity> pinned = Optional.empty();
  private Optional<Point2D> pin = Optional.empty();
  private Point2D dragged = Point2D.ZERO;
  private boolean moved;

  SceneMap(Latest painting, Consumer<Entity> onPick) {
    this.painting = painting;
    setId("scene");
    setMinSize(0, 0);
    setFocusTraversable(true);
    setAccessibleText(
        "The scene. Arrows move it, plus and minus zoom, Home shows all, and Enter pins the entity in the middle.");
    setOnMousePressed(
        press -> {
          requestFocus();
          dragged = new Point2D(press.getX(), press.getY());
        });
    setOnMouseDragged(
        drag -> {
          if (!drag.isStillSincePress()) {
            pan(dragged.getX() - drag.getX(), dragged.getY() - drag.getY());
            dragged = new Point2D(drag.getX(), drag.getY());
          }
        });
    setOnMouseClicked(
        click -> {
          if (click.isStillSincePress() && click.getButton() == MouseButton.PRIMARY) {
            entityAt(click.getX(), click.getY(), PICK_PIXELS).ifPresent(onPick);
          }
        });
    setOnScroll(
        wheel -> zoom(Math.pow(ZOOM_STEP, wheel.getDeltaY() / 60), wheel.getX(), wheel.getY()));
    setOnZoom(pinch -> zoom(pinch.getZoomFactor(), pinch.getX(), pinch.getY()));
    setOnKeyPressed(key -> press(key, onPick));
  }

  /**
   * Shows new dots. The view stays put, unless the user has left it alone and the dots have left
   * it.
   */
  void show(Scenery next, Viewport around, Optional<Entity> entity, OptionalInt pinnedDot) {
    boolean same = scenery != null && scenery.axes.equals(next.axes);
    boolean rewound = scenery != null && next.dots.frame() < scenery.dots.frame();
    if (!same || rewound || !entity.equals(pinned)) {
      path.clear();
    }
    if (!same || viewport == null || (!moved && viewport.misses(around))) {
      viewport = around;
      moved = false;
    }
    scenery = next;
    fitted = around;
    pinned = entity;
    pin =
        pinnedDot.stream()
            .filter(next::isPlaced)
            .mapToObj(dot -> new Point2D(next.x[dot], next.y[dot]))
            .findAny();
    pin.filter(it -> !it.equals(path.peekLast())).ifPresent(path::add);
    if (path.size() > MAX_PATH) {
      path.remove();
    }
    redraw();
  }

  /** Forgets the world that it showed. */
  void clear() {
    scenery = null;
    requested = null;
    picture = null;
    repaint();
  }

  void zoom(boolean in) {
    zoom(in ? ZOOM_STEP : 1 / ZOOM_STEP, getWidth() / 2, getHeight() / 2);
  }

  void showAll() {
    viewport = fitted;
    moved = false;
    redraw();
  }

  /** Brings the pinned entity to the middle: always, or only if it is out of sight. */
  void centreOnPin(boolean always) {
    pin.filter(at -> always || !getLayoutBounds().contains(pixelOf(at)))
        .ifPresent(at -> move(view -> view.centredOn(at.getX(), at.getY())));
  }

  /** Where a point of the scene is drawn. */
  Point2D pixelOf(Point2D at) {
    Viewport.Projection projection = Objects.requireNonNull(viewport).onto(getWidth(), getHeight());
    return new Point2D(projection.toX(at.getX()), projection.toY(at.getY()));
  }

  private void press(KeyEvent key, Consumer<Entity> onPick) {
    if (key.isAltDown() || key.isShortcutDown()) {
      return;
    }
    switch (key.getCode()) {
      case LEFT -> pan(-KEY_PIXELS, 0);
      case RIGHT -> pan(KEY_PIXELS, 0);
      case UP -> pan(0, -KEY_PIXELS);
      case DOWN -> pan(0, KEY_PIXELS);
      case PLUS, EQUALS, ADD -> zoom(true);
      case MINUS, SUBTRACT -> zoom(false);
      case HOME -> showAll();
      case ENTER -> entityAt(getWidth() / 2, getHeight() / 2, getWidth()).ifPresent(onPick);
      default -> {
        return;
      }
    }
    key.consume();
  }

  private void pan(double right, double down) {
    move(
        view -> {
          Viewport.Projection now = view.onto(getWidth(), getHeight());
          return view.centredOn(view.x() + right / now.across(), view.y() - down / now.up());
        });
  }

  private void zoom(double factor, double x, double y) {
    move(
        view -> {
          Viewport.Projection now = view.onto(getWidth(), getHeight());
          return view.zoomed(factor, now.fromX(x), now.fromY(y));
        });
  }

  private void move(UnaryOperator<Viewport> how) {
    if (viewport != null) {
      viewport = how.apply(viewport);
      moved = true;
      redraw();
    }
  }

  /** Has the dots drawn in the background, if anything that they are drawn from has changed. */
  private void redraw() {
    if (scenery == null || viewport == null || getWidth() < 1 || getHeight() < 1) {
      return;
    }
    Map<Ink, Color> inks = new EnumMap<>(Ink.class);
    Stream.of(Ink.values()).forEach(ink -> inks.put(ink, color(ink)));
    Window window = getScene() == null ? null : getScene().getWindow();
    Look look =
        new Look(
            scenery,
            viewport,
            getWidth(),
            getHeight(),
            window == null ? 1 : window.getRenderScaleX(),
            inks);
    if (!look.equals(requested)) {
      requested = look;
      painting.submit(() -> draw(look), this::adopt);
    }
  }

  private Picture draw(Look look) {
    int width = (int) (look.width() * look.scale());
    int height = (int) (look.height() * look.scale());
    int[] reused = spare.getAndSet(new int[0]);
    int[] pixels = reused.length == width * height ? reused : new int[width * height];
    Viewport view = look.viewport();
    Viewport.Projection projection = view.onto(look.width(), look.height());
    new DotPainter(pixels, width, height, look.scale(), look.inks())
        .paint(
            look.scenery(),
            projection,
            view.width() * projection.across() * view.height() * projection.up());
    return new Picture(look, projection, width, height, IntBuffer.wrap(pixels));
  }

  private void adopt(Picture drawn) {
    if (scenery == null) {
      return;
    }
    if (image == null || image.getWidth() != drawn.width() || image.getHeight() != drawn.height()) {
      image = new WritableImage(drawn.width(), drawn.height());
    }
    image
        .getPixelWriter()
        .setPixels(
            0,
            0,
            drawn.width(),
            drawn.height(),
            PixelFormat.getIntArgbPreInstance(),
            drawn.pixels(),
            drawn.width());
    spare.set(drawn.pixels().array());
    picture = drawn;
    repaint();
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    // The size or the theme may have changed.
    redraw();
    if (picture == null || image == null) {
      return;
    }
    Look look = picture.look();
    Viewport.Projection projection = picture.projection();
    boolean measured = !look.scenery().axes.equals(Axes.BY_INDEX);
    if (measured) {
      paintGrid(g, projection, width, height, false);
    }
    g.drawImage(image, 0, 0, picture.width() / look.scale(), picture.height() / look.scale());
    if (measured) {
      paintGrid(g, projection, width, height, true);
    }
    paintPath(g, projection, look.viewport());
    pin.ifPresent(at -> paintPin(g, projection.toX(at.getX()), projection.toY(at.getY())));
  }

  /** The lines go under the dots, and their numbers over them. */
  private void paintGrid(
      GraphicsContext g, Viewport.Projection to, double width, double height, boolean numbers) {
    g.setStroke(color(Ink.GRID));
    for (BigDecimal line : linesIn(to.fromX(0), to.fromX(width), width)) {
      double x = Math.rint(to.toX(line.doubleValue())) + 0.5;
      if (!numbers) {
        g.strokeLine(x, 0, x, height);
      } else if (x + widthOf(line.toPlainString(), SMALL) + 6 < width) {
        paintLabel(g, line.toPlainString(), x + 2, height - 8, SMALL, Ink.MUTED);
      }
    }
    for (BigDecimal line : linesIn(to.fromY(height), to.fromY(0), height)) {
      double y = Math.rint(to.toY(line.doubleValue())) + 0.5;
      if (!numbers) {
        g.strokeLine(0, y, width, y);
      } else if (y > 14 && y < height - 12) {
        paintLabel(g, line.toPlainString(), 2, y - 8, SMALL, Ink.MUTED);
      }
    }
  }

  /** Round numbers in a range, far enough apart to be labelled. */
  private static List<BigDecimal> linesIn(double from, double to, double pixels) {
    double least = (to - from) * GRID_PIXELS / pixels;
    if (!(least > 0) || Double.isInfinite(least)) {
      return List.of();
    }
    int power = (int) Math.floor(Math.log10(least));
    BigDecimal step =
        BigDecimal.valueOf(Plot.roundUp((long) Math.ceil(least / Math.pow(10, power))))
            .scaleByPowerOfTen(power);
    BigDecimal first =
        BigDecimal.valueOf(from).divide(step, 0, RoundingMode.CEILING).multiply(step);
    return Stream.iterate(first, line -> line.doubleValue() <= to, step::add)
        .limit((long) (pixels / GRID_PIXELS) + 1)
        .map(BigDecimal::stripTrailingZeros)
        .toList();
  }

  private void paintPath(GraphicsContext g, Viewport.Projection to, Viewport view) {
    g.beginPath();
    Point2D last = null;
    for (Point2D at : path) {
      // An entity that leaves at one edge and enters at the other did not cross the scene.
      if (last == null
          || Math.abs(at.getX() - last.getX()) > view.width() / 2
          || Math.abs(at.getY() - last.getY()) > view.height() / 2) {
        g.moveTo(to.toX(at.getX()), to.toY(at.getY()));
      } else {
        g.lineTo(to.toX(at.getX()), to.toY(at.getY()));
      }
      last = at;
    }
    strokeWithHalo(g);
  }

  private void paintPin(GraphicsContext g, double x, double y) {
    g.beginPath();
    g.arc(x, y, 8, 8, 0, 360);
    strokeWithHalo(g);
    pinned.ifPresent(entity -> paintLabel(g, entity.toString(), x + 13, y, BOLD, Ink.TEXT));
  }

  private void strokeWithHalo(GraphicsContext g) {
    g.setLineJoin(StrokeLineJoin.ROUND);
    g.setStroke(color(Ink.PAPER, 0.85));
    g.setLineWidth(5);
    g.stroke();
    g.setStroke(color(Ink.TEXT));
    g.setLineWidth(1.75);
    g.stroke();
    g.setLineWidth(1);
  }

  private void paintLabel(GraphicsContext g, String text, double x, double y, Font font, Ink ink) {
    double height = font.getSize() + 4;
    g.setFill(color(Ink.PAPER, 0.85));
    g.fillRoundRect(x, y - height / 2, widthOf(text, font) + 6, height, 4, 4);
    g.setFont(font);
    write(g, text, x + 3, y, TextAlignment.LEFT, ink);
  }

  @Override
  protected String describe(double x, double y) {
    int dot = dotAt(x, y, PICK_PIXELS);
    if (dot < 0 || picture == null) {
      return "";
    }
    Scenery shown = picture.look().scenery();
    Dots.Chunk chunk = shown.chunkOf(dot);
    String group = shown.palette.groupOf(chunk, shown.dots.spilled(dot)).name();
    return "Entity %s\n%s\nChunk %s, with %s in %s%s"
        .formatted(
            shown.dots.entity(dot),
            shown.archetypeOf(dot),
            Units.count(chunk.index()),
            Units.count(chunk.entities(), "entity"),
            Units.count(chunk.capacity(), "slot"),
            switch (shown.palette.colouring.mode()) {
              case SHARED_VALUE, FAULT -> "\n" + group;
              case ARCHETYPE, CHUNK, FILL, SPILLS -> "";
            });
  }

  private Optional<Entity> entityAt(double x, double y, double reach) {
    int dot = dotAt(x, y, reach);
    return Optional.ofNullable(picture)
        .filter(_ -> dot >= 0)
        .map(it -> it.look().scenery().dots.entity(dot));
  }

  /** The nearest dot within reach, or -1. Any that is lit comes before those that are dimmed. */
  private int dotAt(double x, double y, double reach) {
    if (picture == null) {
      return -1;
    }
    Scenery shown = picture.look().scenery();
    int nearest = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int dot = 0; dot < shown.size(); dot++) {
      double right = picture.projection().toX(shown.x[dot]) - x;
      double down = picture.projection().toY(shown.y[dot]) - y;
      double square = right * right + down * down;
      double rank = shown.isLit(dot) ? square : square + reach * reach;
      if (square <= reach * reach && rank < least) {
        least = rank;
        nearest = dot;
      }
    }
    return nearest;
  }
}
