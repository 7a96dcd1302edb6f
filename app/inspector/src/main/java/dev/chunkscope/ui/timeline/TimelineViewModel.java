package dev.chunkscope.ui.timeline;

import dev.chunkscope.analysis.ledger.LedgerHistory;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.build.Profile;
import dev.chunkscope.live.History;
import dev.chunkscope.live.Span;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.state.AnalysedCensus;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that the Timeline view shows of a history. It is made in the background.
 *
 * @param counted the frames that the tables cover
 * @param inks the colours of the systems that have a band of their own in the frame time
 */
record TimelineViewModel(
    Charts charts,
    Frames counted,
    Activity activity,
    List<SystemRow> systems,
    Map<String, Ink> inks) {

  /**
   * Works the view out for a history that has at least one frame.
   *
   * @param zoom the frames to draw, if not all
   * @param selected the frames to count in the tables, if not all that are drawn
   */
  static TimelineViewModel of(
      History history,
      AnalysedCensus shown,
      Optional<Frames> zoom,
      Optional<Frames> selected,
      LedgerHistory ledgers) {
    Frames all = Frames.of(history.spans());
    FrameScale scale = new FrameScale(zoom.map(frames -> frames.within(all)).orElse(all));
    Profile drawn = history.profileOf(spansIn(history, scale.frames()));
    List<Span> counted = spansIn(history, selected.orElse(scale.frames()));
    Profile profile = selected.isPresent() ? history.profileOf(counted) : drawn;

    long frame = shown.census().frame();
    Tracks tracks = new Tracks(history, scale, frame);
    List<Track> charts =
        new ArrayList<>(List.of(tracks.memory(ledgers, shown.diagnosis().ledger().world())));
    SystemInks systems = SystemInks.of(drawn);
    if (!systems.timed().isEmpty()) {
      charts.add(tracks.time(systems));
    }
    Stream.of(Series.values()).map(tracks::of).forEach(charts::add);
    return new TimelineViewModel(
        new Charts(history, scale, frame, charts),
        Frames.of(counted),
        profile.activity(),
        SystemRow.of(profile, shown),
        systems.inks());
  }

  /** All the spans, if these frames are not among them, as after a reset. */
  private static List<Span> spansIn(History history, Frames frames) {
    List<Span> spans = history.between(frames.first(), frames.last());
    return spans.isEmpty() ? history.spans() : spans;
  }
}
