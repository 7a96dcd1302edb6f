package dev.chunkscope.ui.entities;

import dev.chunkscope.component.Entity;
import dev.chunkscope.tooling.Dots;
import dev.chunkscope.ui.controls.Ink;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The dots of one moment, each with its place, its colour and its layer. Nothing changes it once it
 * is made.
 */
final class Scenery {
  /** Layers, from the back: what is not asked for, what has no colour, what has, and the rare. */
  static final byte DIMMED = 0;

  static final byte PLAIN = 1;
  static final byte COLOURED = 2;
  static final byte RARE = 3;

  /** Lit dots are drawn larger, and in front, if their group has under this share of all. */
  private static final double MAX_RARE_SHARE = 0.06;

  /** Whether the entities of a chunk that have spilled, or those that have not, are lit. */
  interface Lighting {
    boolean lights(Dots.Chunk chunk, boolean spilled);
  }

  /** A group, and how many entities it has. */
  record Share(Palette.Group group, long entities) {}

  final Dots dots;
  final Axes axes;
  final Palette palette;
  final float[] x;
  final float[] y;
  final Tone[] tones;
  final byte[] layers;

  /** The dots that have a place, those that are lit, and those that are both. */
  final int placed;

  final int lit;
  final int litAndPlaced;
  final long entities;

  /** Whether only the search dims dots, so that its count of matches is that of the lit. */
  final boolean lightsAllMatches;

  private final Map<String, Share> shares = new LinkedHashMap<>();
  private final int[] chunkOf;

  Scenery(Dots dots, Axes axes, Palette palette, Lighting lighting) {
    this.dots = dots;
    this.axes = axes;
    this.palette = palette;
    x = new float[dots.size()];
    y = new float[dots.size()];
    tones = new Tone[dots.size()];
    layers = new byte[dots.size()];
    chunkOf = new int[dots.size()];
    entities = dots.chunks().stream().mapToLong(Dots.Chunk::entities).sum();
    for (Dots.Chunk chunk : dots.chunks()) {
      count(palette.groupOf(chunk, false), chunk.entities() - chunk.spilled());
      count(palette.groupOf(chunk, true), chunk.spilled());
    }
    place();
    colour(lighting);
    placed = countOf(this::isPlaced);
    lit = countOf(this::isLit);
    lightsAllMatches = lit == countOf(dots::matches);
    litAndPlaced = countOf(dot -> isLit(dot) && isPlaced(dot));
  }

  int size() {
    return x.length;
  }

  boolean isPlaced(int dot) {
    return Float.isFinite(x[dot]) && Float.isFinite(y[dot]);
  }

  boolean isLit(int dot) {
    return layers[dot] != DIMMED;
  }

  Dots.Chunk chunkOf(int dot) {
    return dots.chunks().get(chunkOf[dot]);
  }

  String archetypeOf(int dot) {
    return palette.analysed.nameOfArchetype(chunkOf(dot).archetypeId());
  }

  int groups() {
    return shares.size();
  }

  /** The groups that have entities, the largest first. */
  List<Share> shares() {
    return shares.values().stream()
        .sorted(
            Comparator.comparingInt((Share it) -> Palette.FILL_SCALE.indexOf(it.group()))
                .thenComparingLong(it -> -it.entities()))
        .toList();
  }

  OptionalInt dotOf(Entity entity) {
    return IntStream.range(0, size())
        .filter(dot -> dots.index(dot) == entity.index() && dots.entity(dot).equals(entity))
        .findFirst();
  }

  private int countOf(IntPredicate test) {
    return (int) IntStream.range(0, size()).filter(test).count();
  }

  private void count(Palette.Group group, long more) {
    if (more > 0) {
      shares.merge(
          group.key(),
          new Share(group, more),
          (old, _) -> new Share(old.group(), old.entities() + more));
    }
  }

  private void place() {
    boolean inRows = axes.equals(Axes.BY_INDEX);
    int last = IntStream.range(0, inRows ? size() : 0).map(dots::index).max().orElse(0);
    // A power of two, so that the rows seldom change their length as the world grows.
    int row = 2 * Integer.highestOneBit((int) Math.sqrt((double) last / dots.stride() + 1));
    for (int dot = 0; dot < size(); dot++) {
      int index = dots.index(dot);
      int nth = index / dots.stride();
      x[dot] = inRows ? nth % row : axes.x().isPresent() ? dots.x(dot) : index;
      y[dot] = inRows ? -Math.floorDiv(nth, row) : axes.y().isPresent() ? dots.y(dot) : index;
    }
  }

  private void colour(Lighting lighting) {
    int first = 0;
    for (int at = 0; at < dots.chunks().size(); at++) {
      Dots.Chunk chunk = dots.chunks().get(at);
      Arrays.fill(chunkOf, first, first + chunk.dots(), at);
      if (chunk.spilled() < chunk.entities()) {
        colour(chunk, first, false, lighting);
      }
      if (chunk.spilled() > 0) {
        colour(chunk, first, true, lighting);
      }
      first += chunk.dots();
    }
  }

  private void colour(Dots.Chunk chunk, int first, boolean spilled, Lighting lighting) {
    Palette.Group group = palette.groupOf(chunk, spilled);
    Tone tone = palette.toneOf(chunk, group);
    long inGroup = Objects.requireNonNull(shares.get(group.key())).entities();
    boolean rare = inGroup < MAX_RARE_SHARE * (double) entities && shares.size() <= Ink.SERIES;
    byte layer = tone.ink() == Ink.MUTED ? PLAIN : rare ? RARE : COLOURED;
    boolean lights = lighting.lights(chunk, spilled);
    for (int dot = first; dot < first + chunk.dots(); dot++) {
      if (dots.spilled(dot) == spilled) {
        tones[dot] = tone;
        layers[dot] = lights && dots.matches(dot) ? layer : DIMMED;
      }
    }
  }
}
