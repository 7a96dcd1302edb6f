package dev.chunkscope.opening;

import dev.chunkscope.census.build.Profile;
import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.link.LocalLink;
import dev.chunkscope.link.Message;
import dev.chunkscope.link.Subscription;
import dev.chunkscope.link.Terms;
import dev.chunkscope.live.History;
import dev.chunkscope.live.Timeline;
import dev.chunkscope.samples.Sample;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.OpenedWorld;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.WorldOptions;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Starts a sample, and steps it as far as the options ask. */
final class SampleSource {
  private SampleSource() {}

  static OpenedWorld open(String source, String name, OpenOptions options, Progress progress) {
    List<String> names = Samples.all().stream().map(Sample::name).toList();
    Sample sample =
        Samples.named(name.strip().toLowerCase(Locale.ROOT))
            .orElseThrow(
                () ->
                    new InputException(
                        Suggestions.unknown("sample", name, names)
                            + " \"chunkscope samples\" lists them."));
    WorldOptions settings = WorldOptions.defaults().withMemoryBudget(options.memoryBudget());
    try {
      progress.report("Starting " + sample.name(), 0, 0);
      Simulation simulation = sample.start(settings);
      Profile profile = step(simulation, options.frames(), progress);
      return new OpenedWorld.Running(simulation, () -> sample.start(settings), profile);
    } catch (MemoryBudgetException e) {
      throw new InputException(source + ": " + e.getMessage(), e);
    }
  }

  private static Profile step(Simulation simulation, int frames, Progress progress) {
    String step = "Stepping " + simulation.world().name();
    Timeline timeline = new Timeline(Timeline.BUDGET);
    Consumer<Message> keepFrames =
        message -> {
          if (message instanceof Message.Frame frame) {
            timeline.record(frame);
          }
        };
    try (LocalLink _ =
        new LocalLink(simulation.world(), Terms.GAME, Subscription.framesOnly(0), keepFrames)) {
      for (int frame = 0; frame < frames; frame++) {
        progress.report(step, frame, frames);
        simulation.update(Samples.TIME_STEP);
      }
    } catch (RuntimeException | Error failure) {
      simulation.world().close();
      throw failure;
    }
    History history = timeline.history();
    return history.profileOf(history.spans());
  }
}
