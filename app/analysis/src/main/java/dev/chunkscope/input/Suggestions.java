package dev.chunkscope.input;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the name that a user probably meant. */
public final class Suggestions {
  private static final int MAX_COMPARED_LENGTH = 80;
  private static final int MAX_LISTED = 12;

  private Suggestions() {}

  /** The known name with the fewest edits from this one, ignoring case, if it is plausibly near. */
  public static Optional<String> nearest(String typed, Collection<String> known) {
    String wanted = typed.toLowerCase(Locale.ROOT);
    if (wanted.length() > MAX_COMPARED_LENGTH) {
      return Optional.empty();
    }
    int fewest = Math.max(2, wanted.length() / 2) + 1;
    Optional<String> best = Optional.empty();
    for (String name : known) {
      if (Math.abs(name.length() - wanted.length()) < fewest) {
        int edits = edits(wanted, name.toLowerCase(Locale.ROOT));
        if (edits < fewest && edits < Math.max(wanted.length(), name.length())) {
          fewest = edits;
          best = Optional.of(name);
        }
      }
    }
    return best;
  }

  /**
   * A sentence to append to an error, with its leading space: the nearest name, or else all the
   * names if they are few, or else nothing.
   */
  public static String didYouMean(String typed, Collection<String> known) {
    return nearest(typed, known)
        .map(name -> " Did you mean \"" + name + "\"?")
        .orElseGet(
            () ->
                known.isEmpty() || known.size() > MAX_LISTED
                    ? ""
                    : " Choose from: " + String.join(", ", known) + ".");
  }

  /** The whole complaint: {@code unknown component "Postion". Did you mean "Position"?}. */
  public static String unknown(String what, String typed, Collection<String> known) {
    return "unknown " + what + " " + quoted(typed) + "." + didYouMean(typed, known);
  }

  /** A user's text in quotes, on one line, cut short if it is long. */
  public static String quoted(String typed) {
    String shown =
        typed.length() > MAX_COMPARED_LENGTH
            ? typed.substring(0, MAX_COMPARED_LENGTH) + "..."
            : typed;
    return '"' + shown.replaceAll("\\p{Cc}", " ") + '"';
  }

  /** Levenshtein distance. */
  private static int edits(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= to.length(); j++) {
        int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
