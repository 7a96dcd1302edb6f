package dev.chunkscope.snapshot;

import java.util.stream.Stream;

/** The sections that this release knows, in their order in a file. */
enum Section {
  WORLD("WRLD"),
  GAME_VERSION("game"),
  CLOCKS("clks"),
  TYPES("TYPE"),
  OBJECTS("OBJS"),
  SHARED("SHRD"),
  CHUNKS("CHNK"),
  BLOBS("BLOB"),
  LISTS("LIST"),
  ACTIVITY("ACTV"),
  FLOWS("flow"),
  END("END.");

  final String tag;
  final int code;

  Section(String tag) {
    this.tag = tag;
    code = Blocks.codeOf(tag);
  }

  /** A reader skips a section that it does not know, if its tag starts in lower case. */
  static boolean isSkipped(int code) {
    return Character.isLowerCase(code & 0x7f)
        && Stream.of(values()).noneMatch(section -> section.code == code);
  }
}
