import org.jspecify.annotations.NullMarked;

/** Sources, analyses and reports: all of the inspector that needs no window and no terminal. */
@NullMarked
@SuppressWarnings("module") // It exports to the app, which is compiled after it.
module dev.chunkscope.analysis {
  requires static org.jspecify;
  requires transitive dev.chunkscope.probe;
  requires com.samskivert.jmustache;
  requires de.siegmar.fastcsv;
  requires org.snakeyaml.engine;
  requires tools.jackson.databind;

  exports dev.chunkscope.check;

  // For the inspector alone, so that these can change between releases.
  exports dev.chunkscope.analysis.budget to
      dev.chunkscope.app;
  exports dev.chunkscope.analysis.columns to
      dev.chunkscope.app;
  exports dev.chunkscope.analysis.diagnosis to
      dev.chunkscope.app;
  exports dev.chunkscope.analysis.diff to
      dev.chunkscope.app;
  exports dev.chunkscope.analysis.edit to
      dev.chunkscope.app;
  exports dev.chunkscope.analysis.figure to
      dev.chunkscope.app;
  exports dev.chunkscope.analysis.filter to
      dev.chunkscope.app;
  exports dev.chunkscope.analysis.grouping to
      dev.chunkscope.app;
  exports dev.chunkscope.analysis.ledger to
      dev.chunkscope.app;
  exports dev.chunkscope.analysis.naming to
      dev.chunkscope.app;
  exports dev.chunkscope.analysis.notes to
      dev.chunkscope.app;
  exports dev.chunkscope.analysis.treemap to
      dev.chunkscope.app;
  exports dev.chunkscope.analysis.plan to
      dev.chunkscope.app;
  exports dev.chunkscope.analysis.systems to
      dev.chunkscope.app;
  exports dev.chunkscope.analysis.usage to
      dev.chunkscope.app;
  exports dev.chunkscope.analysis.whatif to
      dev.chunkscope.app;
  exports dev.chunkscope.source.unity.builtin to
      dev.chunkscope.app;
  exports dev.chunkscope.input to
      dev.chunkscope.app;
  exports dev.chunkscope.live to
      dev.chunkscope.app;
  exports dev.chunkscope.recording to
      dev.chunkscope.app;
  exports dev.chunkscope.remote to
      dev.chunkscope.app;
  exports dev.chunkscope.report to
      dev.chunkscope.app;
  exports dev.chunkscope.report.page to
      dev.chunkscope.app;
  exports dev.chunkscope.source to
      dev.chunkscope.app;
  exports dev.chunkscope.source.capture to
      dev.chunkscope.app;
  exports dev.chunkscope.source.sketch to
      dev.chunkscope.app;
  exports dev.chunkscope.source.unity to
      dev.chunkscope.app;

  // For the template engine, which reads the records of a page.
  opens dev.chunkscope.report.page to
      com.samskivert.jmustache;
}
