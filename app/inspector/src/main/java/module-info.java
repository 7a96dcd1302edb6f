import org.jspecify.annotations.NullMarked;

/** The inspector: the Archetypes window and the commands. */
@NullMarked
module dev.chunkscope.app {
  requires static org.jspecify;
  requires transitive dev.chunkscope.engine;
  requires dev.chunkscope.analysis;
  requires dev.chunkscope.samples;
  requires atlantafx.base;
  requires info.picocli;
  requires java.desktop;
  requires java.management;
  requires java.prefs;
  requires javafx.controls;
  requires org.controlsfx.controls;
  requires org.kordamp.ikonli.core;
  requires org.kordamp.ikonli.javafx;
  requires org.kordamp.ikonli.materialdesign2;

  exports dev.chunkscope.inspector;

  // For picocli, which fills in the fields of a command.
  opens dev.chunkscope.cli to
      info.picocli;
}
