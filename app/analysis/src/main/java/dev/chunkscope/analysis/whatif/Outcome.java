package dev.chunkscope.analysis.whatif;

import dev.chunkscope.input.InputException;
import java.util.Optional;

/** What comes of asking about changes: a prediction, or the reason why there is none. */
public sealed interface Outcome permits Prediction, Refusal {
  /** The prediction, unless the changes were refused. */
  default Optional<Prediction> prediction() {
    return this instanceof Prediction prediction ? Optional.of(prediction) : Optional.empty();
  }

  /**
   * The prediction, for changes that are expected to fit.
   *
   * @throws InputException with the reason, if they were refused
   */
  default Prediction orElseThrow() {
    return switch (this) {
      case Prediction prediction -> prediction;
      case Refusal refusal -> throw new InputException(refusal.reason().message());
    };
  }
}
