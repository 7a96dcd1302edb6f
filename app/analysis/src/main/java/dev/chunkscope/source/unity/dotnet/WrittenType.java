package dev.chunkscope.source.unity.dotnet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A type's name as reflection prints it, such as {@code Game.Pair`2[[System.Int32, mscorlib],
 * [Game.Outer+Inner]], Game, Version=1.0.0.0}.
 *
 * @param name its assembly is empty if none was written
 * @param suffixes the {@code *} and {@code []} that follow it
 */
public record WrittenType(TypeName name, List<WrittenType> arguments, List<String> suffixes) {
  private static final int MAX_BRACKETS = 256;
  private static final Pattern NAME = Pattern.compile(" *+([^\\[\\],*]++)");
  private static final Pattern SUFFIX = Pattern.compile("\\*|\\[,*+]");
  private static final Pattern ASSEMBLY = Pattern.compile(", *+([^,\\]]*+)[^\\]]*+");
  private static final Pattern OPEN = Pattern.compile(" *+\\[(?![,\\]])");
  private static final Pattern COMMA = Pattern.compile(",");
  private static final Pattern CLOSE = Pattern.compile("]");

  /** Empty if the text is not such a name. */
  public static Optional<WrittenType> parse(String text) {
    if (text.chars().filter(c -> c == '[' || c == '*').count() > MAX_BRACKETS) {
      return Optional.empty();
    }
    try {
      Parser parser = new Parser(text);
      WrittenType type = parser.type(true);
      return parser.at == text.length() ? Optional.of(type) : Optional.empty();
    } catch (MetadataException _) {
      return Optional.empty();
    }
  }

  /** The name as {@link ClrType#displayName()} gives it. */
  public String displayName() {
    return name.with(arguments.stream().map(WrittenType::displayName).toList())
        + String.join("", suffixes);
  }

  private static final class Parser {
    private final Matcher matcher;
    private final int end;
    private int at;

    Parser(String text) {
      matcher = NAME.matcher(text);
      end = text.length();
    }

    WrittenType type(boolean mayNameAssembly) {
      expect(NAME);
      List<String> path = new ArrayList<>(List.of(matcher.group(1).split("\\+", -1)));
      String outermost = path.getFirst();
      int dot = outermost.lastIndexOf('.');
      path.set(0, outermost.substring(dot + 1));
      List<WrittenType> arguments = new ArrayList<>();
      if (accept(OPEN)) {
        do {
          arguments.add(argument());
        } while (accept(COMMA));
        expect(CLOSE);
      }
      List<String> suffixes = new ArrayList<>();
      while (accept(SUFFIX)) {
        suffixes.add(matcher.group());
      }
      String assembly = mayNameAssembly && accept(ASSEMBLY) ? matcher.group(1) : "";
      TypeName name = new TypeName(assembly, outermost.substring(0, Math.max(0, dot)), path);
      return new WrittenType(name, List.copyOf(arguments), List.copyOf(suffixes));
    }

    /** An argument has brackets of its own if it names its assembly. */
    private WrittenType argument() {
      boolean bracketed = accept(OPEN);
      WrittenType argument = type(bracketed);
      if (bracketed) {
        expect(CLOSE);
      }
      return argument;
    }

    private boolean accept(Pattern token) {
      boolean found = matcher.usePattern(token).region(at, end).lookingAt();
      at = found ? matcher.end() : at;
      return found;
    }

    private void expect(Pattern token) {
      if (!accept(token)) {
        throw new MetadataException("a type name cannot be read");
      }
    }
  }
}
