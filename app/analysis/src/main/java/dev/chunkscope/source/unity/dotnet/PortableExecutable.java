package dev.chunkscope.source.unity.dotnet;

import java.nio.ByteBuffer;

/** Finds the metadata inside the executable file that wraps it (II.25). */
final class PortableExecutable {
  private static final int DOS_MAGIC = 0x5a4d;
  private static final int PE_MAGIC = 0x4550;
  private static final int PE32_PLUS = 0x20b;
  private static final int CLI_DIRECTORY = 14;

  private final Cursor file;
  private final Cursor sections;
  private final int sectionCount;
  private final long cliHeaderAddress;

  private PortableExecutable(ByteBuffer bytes) {
    file = new Cursor(bytes, "the file");
    if (file.u16() != DOS_MAGIC) {
      throw new MetadataException("it is not an executable file");
    }
    Cursor header = file.at(file.at(0x3c).u32());
    if (header.u32() != PE_MAGIC) {
      throw new MetadataException("it is not an executable file");
    }
    sectionCount = header.skip(2).u16();
    int optionalBytes = header.skip(12).u16();
    Cursor optional = new Cursor(header.skip(2).take(optionalBytes), "the file's header");
    int directories = optional.u16() == PE32_PLUS ? 112 : 96;
    cliHeaderAddress = optional.at(directories + CLI_DIRECTORY * 8).u32();
    sections = new Cursor(header.take(sectionCount * 40L), "the section table");
  }

  /** A copy of the metadata alone, so that the file can be closed and its code is never read. */
  static ByteBuffer metadataOf(ByteBuffer file) {
    PortableExecutable image = new PortableExecutable(file);
    if (image.cliHeaderAddress == 0) {
      throw new MetadataException("it is native code, with no .NET metadata");
    }
    Cursor cliHeader = image.atAddress(image.cliHeaderAddress).skip(8);
    ByteBuffer metadata = image.atAddress(cliHeader.u32()).take(cliHeader.u32());
    return ByteBuffer.allocate(metadata.remaining()).put(metadata).flip();
  }

  private Cursor atAddress(long address) {
    for (int index = 0; index < sectionCount; index++) {
      Cursor section = sections.at(index * 40L + 12);
      long offset = address - section.u32();
      long size = section.u32();
      if (offset >= 0 && offset < size) {
        return file.at(section.u32() + offset);
      }
    }
    throw new MetadataException("its metadata lies in no section");
  }
}
