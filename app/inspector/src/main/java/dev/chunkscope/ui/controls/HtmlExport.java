package dev.chunkscope.ui.controls;

import dev.chunkscope.report.Report;
import dev.chunkscope.ui.state.UiServices;
import java.util.function.Supplier;

/** Saves a report as one HTML file, where the user says. */
public final class HtmlExport {
  private HtmlExport() {}

  /** Asks for a file, then makes and writes the report in the background. */
  public static void offer(UiServices services, String suggestedName, Supplier<Report> report) {
    services
        .askWhereToSave("Export as HTML", suggestedName)
        .ifPresent(
            file ->
                services.job(
                    "Exporting " + file.getFileName(),
                    _ -> {
                      report.get().writeHtml(file);
                      return file;
                    },
                    written -> services.tell("Exported " + written + ".")));
  }
}
