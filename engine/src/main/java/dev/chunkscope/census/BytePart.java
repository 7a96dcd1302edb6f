package dev.chunkscope.census;

/** What allocated bytes are spent on. Every byte belongs to exactly one part. */
public enum BytePart {
  /** Entities. */
  USED,
  /** Whole chunks that exist because of shared values. */
  SHARED_SPLIT,
  /** Whole chunks that compacting would free. */
  HOLES,
  /** The free slots that would remain in each archetype's last chunk. */
  SLACK,
  /** Headers, padding and stranded bytes of the chunks that would remain. */
  OVERHEAD,
  /** Chunks of archetypes whose sizes or segments are not known. */
  UNKNOWN
}
