package dev.chunkscope.source.unity.file;

import dev.chunkscope.input.InputException;
import dev.chunkscope.input.InputFile;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/**
 * A scene's {@code .entityheader}, which lies beside its files in a build and among the artifacts
 * of a project.
 */
public record SceneHeader(String name, List<SceneSection> sections) {
  private static final int VERSION = 3;
  private static final int SECTION_SPAN = 36;
  private static final int NAME_SPAN = 44;
  private static final int SPANS_END = 52;
  private static final int SECTION_BYTES = 72;
  private static final int MAX_NAME_BYTES = 1024;
  private static final int MAX_BYTES_READ = 1 << 24;

  /**
   * One section of the scene, which has a file of its own.
   *
   * @param scene the scene's GUID
   */
  public record SceneSection(String scene, int number, int fileBytes) {}

  /** Whether a file with these first bytes may be a header. Few others start in this way. */
  public static boolean mayStartWith(byte[] start) {
    MemorySegment bytes = MemorySegment.ofArray(start);
    return start.length >= SPANS_END
        && LittleEndian.i32(bytes, 0) == VERSION
        && LittleEndian.i64(bytes, 4) == 0
        && LittleEndian.i32(bytes, SECTION_SPAN) > 0
        && LittleEndian.i32(bytes, NAME_SPAN) > 0;
  }

  /**
   * Reads a header.
   *
   * @throws InputException if the file is damaged, or of an unknown version
   */
  public static SceneHeader read(InputFile file) {
    Section header =
        new Section(file.path(), "header", MemorySegment.ofArray(file.start(MAX_BYTES_READ)));
    int version = header.i32();
    if (version != VERSION) {
      throw new InputException(file.path() + ": header version " + version + " is not known.");
    }
    return new SceneHeader(nameIn(header), sectionsIn(header));
  }

  /** The name of one section's world. */
  public String nameOf(String section) {
    return section.equals("0") ? name : name + " (section " + section + ")";
  }

  private static String nameIn(Section header) {
    Section span = header.at(NAME_SPAN);
    Section name = header.at(NAME_SPAN + (long) span.i32());
    int length = span.i32() - 1; // The count includes a closing zero byte.
    if (length < 1 || length > MAX_NAME_BYTES) {
      throw header.damaged("the scene's name has an impossible length");
    }
    return name.text(length);
  }

  private static List<SceneSection> sectionsIn(Section header) {
    Section span = header.at(SECTION_SPAN);
    Section records = header.at(SECTION_SPAN + (long) span.i32());
    List<SceneSection> sections = new ArrayList<>();
    for (int left = span.count(SECTION_BYTES); left > 0; left--) {
      Section section = records.at(records.position());
      sections.add(new SceneSection(section.id(), section.i32(), section.i32()));
      records.skip(SECTION_BYTES);
    }
    return sections;
  }
}
