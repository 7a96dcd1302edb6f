package dev.chunkscope.ui.state;

import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.Message;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The services that every part of the window uses: threads, settings, dialogs and messages. */
public final class UiServices {
  /**
   * Something to tell the user. A problem stays until it is dismissed.
   *
   * @param details more text that they can copy, such as a stack trace; often empty
   */
  public record Notice(String text, boolean problem, String details) {}

  private final Background background = new Background(this::fail);
  private final ObservableList<Job> jobs = FXCollections.observableArrayList();
  private final Settings settings;
  private final FileDialogs dialogs;
  private Consumer<Notice> onNotice = _ -> {};

  public UiServices(Settings settings, FileDialogs dialogs) {
    this.settings = settings;
    this.dialogs = dialogs;
  }

  public Background background() {
    return background;
  }

  public Settings settings() {
    return settings;
  }

  public FileDialogs dialogs() {
    return dialogs;
  }

  /** Asks where to save. A name typed without an extension gets that of the suggested name. */
  public Optional<Path> askWhereToSave(String title, String suggestedName) {
    Optional<Path> typed = dialogs.save(title, suggestedName);
    if (typed.isEmpty() || String.valueOf(typed.get().getFileName()).contains(".")) {
      return typed;
    }
    Path file = Path.of(typed.get() + suggestedName.substring(suggestedName.lastIndexOf('.')));
    if (Files.exists(file)) {
      // The dialog asked about replacing the name as it was typed, and not this one.
      fail(
          new InputException(file + " exists already. To replace it, choose it by its full name."));
      return Optional.empty();
    }
    return Optional.of(file);
  }

  /** The jobs under way. */
  public ObservableList<Job> jobs() {
    return jobs;
  }

  /**
   * Does work in the background, with progress and a way to cancel in the status bar. The message
   * of an {@link InputException} is shown to the user.
   */
  public <T> void job(String title, Function<Progress, T> work, Consumer<? super T> then) {
    Job job = new Job(title);
    jobs.add(job);
    background.run(() -> work.apply(job::report), then, () -> jobs.remove(job));
  }

  /** Says in the status bar that something was done. */
  public void tell(String text) {
    onNotice.accept(new Notice(text, false, ""));
  }

  public void onNotice(Consumer<Notice> show) {
    onNotice = show;
  }

  /** Shows what went wrong: the message alone if it is about the input, else the trace too. */
  public void fail(Throwable failure) {
    switch (failure) {
      case CancellationException _ -> tell("Cancelled.");
      case InputException _, InvalidPathException _ ->
          onNotice.accept(new Notice(String.valueOf(failure.getMessage()), true, ""));
      case OutOfMemoryError _ ->
          fail("The Java heap is full. Close a world, or start with a larger -Xmx.", failure);
      default -> fail("Chunkscope failed, through a fault of its own: " + failure, failure);
    }
  }

  void fail(String text, String trace) {
    onNotice.accept(new Notice(text, true, trace));
  }

  private void fail(String text, Throwable cause) {
    fail(text, Message.Failure.of(text, cause).trace());
  }
}
