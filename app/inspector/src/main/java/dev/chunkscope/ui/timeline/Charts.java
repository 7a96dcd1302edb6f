package dev.chunkscope.ui.timeline;

import java.util.List;
import dev.chunkscope.live.History;

/**
 * Some tracks over one scale.
 *
 * @param cursor the frame that the window shows
 */
record Charts(History history, FrameScale scale, long cursor, List<Track> tracks) {}
