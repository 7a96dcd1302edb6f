package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a fix gains.
 *
 * @param changes the what-if that applies it; none if no change expresses it
 * @param savesBytes exactly what those changes take off the world's total
 * @param ownSavesBytes what the fix takes off the total, without the holes that close in passing
 * @param setting changes to apply first to see the gain: for a baked prefab, its instances
 */
public record Price(
    List<Change> changes, long savesBytes, long ownSavesBytes, Gain gain, List<Change> setting) {
  public Price {
    changes = List.copyOf(changes);
    setting = List.copyOf(setting);
  }

  /** A fix whose gain is the bytes that it saves. */
  static Price of(Prediction fixed) {
    long before = WorldLedger.totalBytes(fixed.touchedBefore());
    return of(fixed, new Gain(Unit.BYTES, before, before - fixed.ownSavesBytes()));
  }

  static Price of(Prediction fixed, Gain gain) {
    return new Price(fixed.changes(), fixed.savesBytes(), fixed.ownSavesBytes(), gain, List.of());
  }

  /** A fix that no change expresses. */
  static Price of(Gain gain) {
    long saved = gain.unit() == Unit.BYTES ? gain.before() - gain.after() : 0;
    return new Price(List.of(), 0, saved, gain, List.of());
  }

  Price measuredIn(Gain otherGain) {
    return new Price(changes, savesBytes, ownSavesBytes, otherGain, setting);
  }

  /** Whether a what-if can show the fix. */
  public boolean canBeTried() {
    return !changes.isEmpty();
  }

  /** The changes that show the gain: the setting, then the fix. */
  public List<Change> trial() {
    return Stream.concat(setting.stream(), changes.stream()).toList();
  }

  /** The gain, and what the fix does to memory besides: "ends 900 spills, and costs 48.0 KiB". */
  public String text() {
    if (!setting.isEmpty()) {
      return gain.text() + " once spawned";
    }
    return gain.unit() == Unit.BYTES || ownSavesBytes == 0
        ? gain.text()
        : gain.text() + ", and " + Phrases.saving(ownSavesBytes);
  }
}
