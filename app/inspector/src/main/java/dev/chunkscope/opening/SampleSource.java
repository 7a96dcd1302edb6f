package dev.chunkscope.opening;

import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.samples.Sample;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.OpenedWorld;
import dev.chunkscope.world.WorldOptions;
import java.util.List;
import java.util.Locale;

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
      OpenedWorld.Running running =
          new OpenedWorld.Running(sample.start(settings), () -> sample.start(settings));
      step(running, options.frames(), progress);
      return running;
    } catch (MemoryBudgetException e) {
      throw new InputException(source + ": " + e.getMessage(), e);
    }
  }

  private static void step(OpenedWorld.Running running, int frames, Progress progress) {
    String step = "Stepping " + running.name();
    try {
      for (int frame = 0; frame < frames; frame++) {
        progress.report(step, frame, frames);
        running.simulation().update(Samples.TIME_STEP);
      }
    } catch (RuntimeException | Error failure) {
      running.close();
      throw failure;
    }
  }
}
