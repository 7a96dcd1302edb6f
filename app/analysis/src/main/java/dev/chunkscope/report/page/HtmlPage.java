package dev.chunkscope.report.page;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes a page as one HTML file, which has no script and loads nothing. */
public final class HtmlPage {
  private HtmlPage() {}

  public static void write(Page page, PrintWriter out) {
    // The template has a section for each kind of block, named after its class.
    List<Map<String, Block>> blocks =
        page.blocks().stream().map(b -> Map.of(b.getClass().getSimpleName(), b)).toList();
    Mustache.compiler()
        .emptyStringIsFalse(true)
        .withFormatter(value -> TextPage.printable(String.valueOf(value)))
        .withLoader(name -> new StringReader(resource(name)))
        .compile(resource("page.html"))
        .execute(Map.of("title", page.title(), "blocks", blocks), out);
  }

  private static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(HtmlPage.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
