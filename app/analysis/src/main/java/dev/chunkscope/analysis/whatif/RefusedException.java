package dev.chunkscope.analysis.whatif;

/** Carries a reason from deep in a prediction to {@link WhatIf}, which returns it as a value. */
final class RefusedException extends RuntimeException {
  final transient Refusal.Reason reason;

  RefusedException(Refusal.Reason reason) {
    // A search tries many changes that do not fit, and no one reads their stack traces.
    super(null, null, false, false);
    this.reason = reason;
  }
}
