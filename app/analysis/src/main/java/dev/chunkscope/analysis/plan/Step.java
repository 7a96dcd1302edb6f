package dev.chunkscope.analysis.plan;

import dev.chunkscope.analysis.edit.Edit;
import dev.chunkscope.analysis.whatif.Change;
import java.util.List;

/**
 * One step of a plan.
 *
 * @param summary what to do, in plain words
 * @param savesBytes what it takes off the total on top of the steps before it
 * @param ownSavesBytes the same, without the holes that close in passing
 * @param cautions what else must change
 */
public record Step(
    String summary,
    List<Change> changes,
    long savesBytes,
    long ownSavesBytes,
    List<Edit> edits,
    List<String> cautions) {}
