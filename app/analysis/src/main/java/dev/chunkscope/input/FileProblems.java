package dev.chunkscope.input;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.ZipException;

/** Says in plain words why a file could not be read or written. */
public final class FileProblems {
  private FileProblems() {}

  public static InputException reading(Path file, IOException problem) {
    String cause = problem instanceof NoSuchFileException ? "no such file" : cause(problem);
    return new InputException(file + ": cannot be read: " + cause + ".", problem);
  }

  public static InputException writing(Path file, IOException problem) {
    String cause = problem instanceof NoSuchFileException ? "no such folder" : cause(problem);
    return new InputException(file + ": cannot be written: " + cause + ".", problem);
  }

  private static String cause(IOException problem) {
    return switch (problem) {
      case AccessDeniedException _ -> "permission denied";
      case EOFException _ -> "it is cut short. Copy or save it again";
      case ZipException packed ->
          "its compressed data is cut short, damaged or encrypted (" + packed.getMessage() + ")";
      case CharacterCodingException _ -> "it is not UTF-8 text. If it is text, save it as UTF-8";
      case FileSystemException other when other.getReason() != null -> other.getReason();
      default -> String.valueOf(problem.getMessage());
    };
  }
}
