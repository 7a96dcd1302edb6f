package dev.chunkscope.report.page;

import java.util.List;

/** Stacked bars on one scale. */
public record Bars(List<Bar> bars) implements Block {
  /** One bar, with the text that goes before and after it. */
  public record Bar(String label, String total, List<Part> parts) {}

  /**
   * One stretch of a bar.
   *
   * @param style its class in the style sheet
   * @param glyph what draws it in text
   * @param share its length as a share of the longest bar, from 0 to 1
   */
  public record Part(String label, String style, String glyph, String value, double share) {
    public double percent() {
      return percentOf(share);
    }
  }

  /** A share as a CSS percentage, rounded so that it never prints with an exponent. */
  public static double percentOf(double share) {
    return Math.round(share * 10_000) / 100.0;
  }
}
