package dev.chunkscope.remote;

import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Quantities;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.stream.GameFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The games of this user, on this machine, that listen. */
public final class RunningGames {
  private static final String PREFIX = "live:";

  /** A game that has just answered. */
  public record Game(GameFile file, long frame) {
    /** A source that names it and no other. */
    public String source(List<Game> all) {
      return PREFIX
          + (all.stream().filter(it -> it.file.name().equalsIgnoreCase(file.name())).count() == 1
              ? file.name()
              : all.stream().filter(it -> it.file.pid() == file.pid()).count() == 1
                  ? file.pid()
                  : file.port());
    }
  }

  private RunningGames() {}

  /** Whether a source names a game, and not a path. */
  public static boolean isLive(String source) {
    return source.regionMatches(true, 0, PREFIX, 0, PREFIX.length());
  }

  /** Asks each game for its frame. Files that dead games left behind are ignored. */
  public static List<Game> list() {
    return files().stream().flatMap(file -> greet(file).stream()).toList();
  }

  /**
   * The game that {@code live:NAME}, {@code live:PID} or {@code live:PORT} names.
   *
   * @param token makes a number a port, which may have been forwarded from anywhere
   */
  static GameFile find(String source, Optional<String> token) {
    String wanted = source.substring(PREFIX.length()).strip();
    long number = Quantities.whole(wanted).orElse(-1);
    if (token.isPresent()) {
      if (number < 1 || number > 65_535) {
        throw new InputException(source + ": with --token, give a port, as in live:40123.");
      }
      return new GameFile("", "", 0, (int) number, token.get().strip());
    }
    List<GameFile> all = files();
    List<GameFile> found =
        Stream.<Predicate<GameFile>>of(
                it -> it.name().equals(wanted),
                it -> it.name().equalsIgnoreCase(wanted),
                it -> it.pid() == number,
                it -> it.port() == number)
            .map(test -> all.stream().filter(test).toList())
            .map(
                some ->
                    some.size() < 2
                        ? some
                        : some.stream().filter(it -> greet(it).isPresent()).toList())
            .filter(some -> !some.isEmpty())
            .findFirst()
            .orElseThrow(() -> notFound(source, wanted, number, all));
    if (found.size() > 1) {
      List<Game> games = found.stream().map(file -> new Game(file, 0)).toList();
      throw new InputException(
          "%s: %s games match. Pick one: %s."
              .formatted(
                  source,
                  found.size(),
                  games.stream().map(it -> it.source(games)).collect(Collectors.joining(", "))));
    }
    return found.getFirst();
  }

  /** The files of the processes that are alive, by name. */
  static List<GameFile> files() {
    List<GameFile> files = new ArrayList<>();
    try (DirectoryStream<Path> folder = Files.newDirectoryStream(GameFile.folder(), "*.json")) {
      folder.forEach(file -> read(file).ifPresent(files::add));
    } catch (NoSuchFileException noGameYet) {
      return List.of();
    } catch (IOException e) {
      throw FileProblems.reading(GameFile.folder(), e);
    }
    files.sort(Comparator.comparing(GameFile::name).thenComparingLong(GameFile::pid));
    return files;
  }

  private static Optional<GameFile> read(Path file) {
    try {
      return Optional.of(GameFile.read(file)).filter(it -> ProcessHandle.of(it.pid()).isPresent());
    } catch (IOException goneOrNotOurs) {
      return Optional.empty();
    }
  }

  private static Optional<Game> greet(GameFile file) {
    try (RemoteLink link = new RemoteLink(file.name(), file, 0)) {
      return Optional.of(new Game(file, link.header().worlds().getFirst().frame()));
    } catch (InputException dead) {
      return Optional.empty();
    }
  }

  private static InputException notFound(
      String source, String wanted, long number, List<GameFile> all) {
    List<String> names = all.stream().map(GameFile::name).distinct().toList();
    String why =
        number >= 0
            ? "no running game has that process id. A forwarded port needs --token."
            : names.isEmpty()
                ? "no game is listening. In a Java game, call Probe.listen(game)."
                : Suggestions.unknown("game", wanted, names);
    return new InputException(source + ": " + why + " \"chunkscope running\" lists them.");
  }
}
