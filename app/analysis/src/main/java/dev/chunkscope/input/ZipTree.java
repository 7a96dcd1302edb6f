package dev.chunkscope.input;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A zip or an APK as a folder at its own path, with the disk around it. */
public final class ZipTree implements FileTree, AutoCloseable {
  private final FileTree disk = new DiskTree();
  private final Path named;
  private final Path root;
  private final ZipFile zip;
  private final Map<Path, ZipEntry> files = new HashMap<>();
  private final Map<Path, Set<Path>> folders = new HashMap<>();
  private final Set<Path> asked = new HashSet<>();
  private long askedBytes;

  /** Reads the zip's list of files. */
  public ZipTree(Path file) {
    named = file;
    root = keyOf(file);
    try {
      // Names that are not marked as UTF-8 may be in any code page, and this one refuses none.
      zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      throw FileProblems.reading(file, e);
    }
    folders.put(root, new TreeSet<>());
    zip.stream().forEach(this::add);
  }

  /** Whether a file starts as a zip does. */
  public static boolean recognises(InputFile file) {
    return file.startsWith("PK\003\004") || file.startsWith("PK\005\006");
  }

  private void add(ZipEntry entry) {
    // Some Windows tools write backslashes.
    String name = entry.getName().replace('\\', '/');
    Path path = pathOf(name.replaceFirst("^/+", "")).normalize();
    if (name.endsWith("/")
        || name.startsWith("__MACOSX/")
        || !path.startsWith(root)
        || path.equals(root)) {
      return;
    }
    files.put(path, entry);
    for (Path child = path; !child.equals(root); child = parentOf(child)) {
      if (!folders
          .computeIfAbsent(parentOf(child), _ -> new TreeSet<>())
          .add(child.getFileName())) {
        break;
      }
    }
  }

  private Path pathOf(String name) {
    try {
      return root.resolve(name);
    } catch (InvalidPathException _) {
      return root.resolve(name.replaceAll("[^\\w./]", "_"));
    }
  }

  /** Its file, if it has just one. */
  public Optional<InputFile> onlyFile() {
    return files.size() == 1
        ? file(named.resolve(root.relativize(files.keySet().iterator().next())))
        : Optional.empty();
  }

  @Override
  public List<Path> entriesOf(Path folder) {
    Set<Path> names = folders.get(keyOf(folder));
    return names == null ? disk.entriesOf(folder) : names.stream().map(folder::resolve).toList();
  }

  @Override
  public boolean isFolder(Path path) {
    return folders.containsKey(keyOf(path)) || disk.isFolder(path);
  }

  /** Only the files that are asked for count towards the limit: a build is mostly art. */
  @Override
  public Optional<InputFile> file(Path path) {
    ZipEntry entry = files.get(keyOf(path));
    if (entry == null) {
      return disk.file(path);
    }
    if (asked.add(keyOf(path))) {
      askedBytes += Math.min(entry.getSize(), InputFile.MAX_UNPACKED_BYTES + 1);
    }
    if (askedBytes > InputFile.MAX_UNPACKED_BYTES) {
      throw InputFile.unpacksTooFar(named, InputFile.MAX_UNPACKED_BYTES);
    }
    return Optional.of(
        new InputFile(
            path,
            entry.getSize(),
            Instant.ofEpochMilli(entry.getTime()),
            () -> new CheckedEntry(zip.getInputStream(entry), entry)));
  }

  @Override
  public void close() {
    try {
      zip.close();
    } catch (IOException e) {
      throw FileProblems.reading(named, e);
    }
  }

  private static Path keyOf(Path path) {
    return path.toAbsolutePath().normalize();
  }

  private static Path parentOf(Path path) {
    return Objects.requireNonNull(path.getParent());
  }

  /** Holds an entry to its stated size and checksum, which {@link ZipFile} does not. */
  private static final class CheckedEntry extends InputStream {
    private final InputStream in;
    private final long checksum;
    private final CRC32 crc = new CRC32();
    private long left;

    CheckedEntry(InputStream in, ZipEntry entry) {
      this.in = in;
      checksum = entry.getCrc();
      left = entry.getSize();
    }

    @Override
    public int read() throws IOException {
      byte[] one = readNBytes(1);
      return one.length == 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      if (left <= 0) {
        return -1;
      }
      int read = in.read(bytes, offset, (int) Math.min(length, left));
      if (read < 0) {
        throw new EOFException();
      }
      crc.update(bytes, offset, read);
      left -= read;
      if (left == 0 && crc.getValue() != checksum) {
        throw new ZipException("wrong checksum");
      }
      return read;
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
