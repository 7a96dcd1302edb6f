package dev.chunkscope.report;

import dev.chunkscope.file.AtomicFile;
import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.InputException;
import dev.chunkscope.report.page.HtmlPage;
import dev.chunkscope.report.page.Page;
import dev.chunkscope.report.page.TextPage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Something to tell, in each of the {@linkplain Format formats}. */
public abstract sealed class Report
    permits WorldReport, RepairReport, BuildDiffReport, WhatIfReport, PlanReport, DiffReport {
  Report() {}

  /** Writes the report. Text and HTML show at most {@code rows} of each table; the rest, all. */
  public final void write(Format format, int rows, PrintWriter out) {
    switch (format) {
      case TEXT -> TextPage.write(page(new Medium(rows, false)), out);
      case HTML -> HtmlPage.write(page(new Medium(rows, true)), out);
      case JSON -> json().write(out);
      case CSV -> csv(out);
    }
    out.flush();
  }

  /**
   * Writes the report to a file, as UTF-8.
   *
   * @throws InputException if the file cannot be written
   */
  public final void write(Format format, int rows, Path file) {
    StringWriter whole = new StringWriter();
    write(format, rows, new PrintWriter(whole));
    try {
      AtomicFile.write(file, whole.toString().getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw FileProblems.writing(file, e);
    }
  }

  /** Writes the report to one self-contained HTML file. */
  public final void writeHtml(Path file) {
    write(Format.HTML, Format.HTML.defaultRows(), file);
  }

  abstract Page page(Medium medium);

  abstract Json json();

  abstract void csv(PrintWriter out);
}
