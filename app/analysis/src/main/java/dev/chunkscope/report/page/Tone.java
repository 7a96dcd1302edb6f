package dev.chunkscope.report.page;

/** Whether something is good or bad news. It only colours; the words must say it too. */
public enum Tone {
  PLAIN,
  GOOD,
  BAD
}
