package dev.chunkscope.ui.timeline;

import dev.chunkscope.live.History;
import java.util.List;

/**
 * Some tracks over one scale.
 *
 * @param cursor the frame that the window shows
 */
record Charts(History history, FrameScale scale, long cursor, List<Track> tracks) {}
