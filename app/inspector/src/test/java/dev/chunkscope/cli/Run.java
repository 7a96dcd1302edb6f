package dev.chunkscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.source.OpenOptions;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One run of the command line, with a display that only notes what it was asked. */
public record Run(int status, String out, String err, List<Object> shown) {
  public static Run of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    List<Object> shown = new ArrayList<>();
    Display display =
        new Display() {
          @Override
          public void open(List<String> sources, OpenOptions options) {
            shown.addAll(List.of(sources, options));
          }

          @Override
          public void draw(Picture picture, OpenOptions options, Path png) {
            shown.addAll(List.of(picture, options, png));
          }
        };
    Terminal terminal = new Terminal(new PrintWriter(out), new PrintWriter(err), false);
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    int status = new CommandLineInterface(terminal, display).run(words);
    return new Run(status, out.toString(), err.toString(), shown);
  }

  /** The output of a run that must have succeeded. */
  public String output() {
    assertThat(err).isEmpty();
    assertThat(status).isZero();
    return out;
  }

  public JsonNode json() {
    return JsonMapper.shared().readTree(output());
  }

  /** The one message of a run that must have been refused. */
  public String refusal() {
    assertThat(status).as(err).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err).hasLineCount(1);
    return err;
  }
}
