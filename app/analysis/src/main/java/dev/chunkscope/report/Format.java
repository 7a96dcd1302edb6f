package dev.chunkscope.report;

/** The forms in which a report is written. */
public enum Format {
  TEXT,
  JSON,
  CSV,
  HTML;

  /** How many rows of a table a person is shown, unless they ask for more. */
  public int defaultRows() {
    return this == TEXT ? 30 : 500;
  }
}
