package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.Cautions;
import dev.chunkscope.analysis.edit.Edit;
import dev.chunkscope.analysis.edit.Edits;
import dev.chunkscope.analysis.edit.Language;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One way to deal with a finding.
 *
 * @param remedy empty where the text only explains, or suggests what has no name and no price
 * @param text what to do, in a sentence or two
 * @param cautions what else must change
 */
public record Advice(
    Optional<Remedy> remedy,
    String text,
    Optional<Price> price,
    List<Edit> edits,
    List<String> cautions) {
  public Advice {
    edits = List.copyOf(edits);
    cautions = List.copyOf(cautions);
  }

  /** Words alone. */
  static Advice saying(String text) {
    return new Advice(Optional.empty(), text, Optional.empty(), List.of(), List.of());
  }

  static Advice to(Remedy remedy, String text) {
    return new Advice(Optional.of(remedy), text, Optional.empty(), List.of(), List.of());
  }

  /** The changes of a price, with their edits and cautions. */
  static Advice to(Remedy remedy, String text, Price price, Language language) {
    return new Advice(
        Optional.of(remedy),
        text,
        Optional.of(price),
        Edits.of(price.changes(), language),
        Cautions.of(price.changes(), language));
  }

  Advice priced(Price newPrice) {
    return new Advice(remedy, text, Optional.of(newPrice), edits, cautions);
  }

  Advice withEdit(Edit edit) {
    return new Advice(
        remedy, text, price, Stream.concat(edits.stream(), Stream.of(edit)).toList(), cautions);
  }

  Advice withCaution(String caution) {
    return new Advice(
        remedy, text, price, edits, Stream.concat(cautions.stream(), Stream.of(caution)).toList());
  }
}
