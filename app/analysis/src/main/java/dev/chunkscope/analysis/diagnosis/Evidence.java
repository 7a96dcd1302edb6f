package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.figure.Formats;
import java.util.OptionalLong;

/**
 * One number that bears a finding out.
 *
 * @param whole what the number is a part of, if it is one
 */
public record Evidence(String label, long value, Unit unit, OptionalLong whole) {
  /** The number as it reads: "1.5 MiB", or "3,000 of 10,000 (30%)". */
  public String text() {
    return whole.isEmpty()
        ? unit.text(value)
        : "%s of %s (%s)"
            .formatted(
                unit.text(value),
                unit.text(whole.getAsLong()),
                Formats.percentOf(value, whole.getAsLong()));
  }
}
