package dev.chunkscope.cli;

import dev.chunkscope.input.InputException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
    name = "screenshot",
    description = "Draws the real window into a PNG file, with no display.")
final class ScreenshotCommand implements Runnable {
  private final Terminal terminal;
  private final Display display;

  @Parameters(index = "0", paramLabel = "SOURCE", description = SourceOptions.SOURCE)
  private String source;

  @Parameters(index = "1", paramLabel = "OUT.png", description = "The picture to write.")
  private Path png;

  @Option(
      names = "--view",
      paramLabel = "VIEW",
      description =
          "archetypes (default), findings, chunks, shared, buffers, whatif, timeline or entities.")
  private Display.View view = Display.View.ARCHETYPES;

  @Option(
      names = "--compare",
      paramLabel = "SOURCE",
      description = "Draw the comparison with this source.")
  private @Nullable String compare;

  @Option(names = "--theme", paramLabel = "THEME", description = "light (default) or dark.")
  private Display.Theme theme = Display.Theme.LIGHT;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      converter = Pixels.class,
      description = "In pixels. Default: 1400x900.")
  private Display.Size size = new Display.Size(1400, 900);

  @Mixin private SourceOptions options;

  ScreenshotCommand(Terminal terminal, Display display) {
    this.terminal = terminal;
    this.display = display;
  }

  @Override
  public void run() {
    if (!png.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
      throw new InputException(png + ": end the name in .png.");
    }
    Display.Picture picture =
        new Display.Picture(source, Optional.ofNullable(compare), view, theme, size);
    display.draw(picture, options.toOpenOptions(source), png);
    terminal.out().println("Drew " + png + ".");
  }

  /** Reads a size such as 1280x800. */
  static final class Pixels implements ITypeConverter<Display.Size> {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,5})[xX×](\\d{1,5})");
    private static final int SMALLEST = 200;
    private static final int LARGEST = 4096;

    @Override
    public Display.Size convert(String typed) {
      Matcher sides = SIZE.matcher(typed);
      if (sides.matches()) {
        int width = Integer.parseInt(sides.group(1));
        int height = Integer.parseInt(sides.group(2));
        if (Math.min(width, height) >= SMALLEST && Math.max(width, height) <= LARGEST) {
          return new Display.Size(width, height);
        }
      }
      throw new TypeConversionException(
          "\"%s\" is not a size such as 1280x800, with sides from %s to %s"
              .formatted(typed, SMALLEST, LARGEST));
    }
  }
}
