package dev.chunkscope.ui.shell;

import java.lang.management.ManagementFactory;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Returns a closed world's memory to the system. An idle JVM never collects, and glibc keeps freed
 * chunks for the process, so a large world's gigabytes would stay taken.
 */
final class IdleMemory {
  /** A world closes on its own thread, and an analysis of it may still run. */
  private static final int DELAY_SECONDS = 3;

  private IdleMemory() {}

  static void releaseSoon() {
    CompletableFuture.delayedExecutor(DELAY_SECONDS, TimeUnit.SECONDS).execute(IdleMemory::release);
  }

  private static void release() {
    System.gc();
    try {
      ManagementFactory.getPlatformMBeanServer()
          .invoke(
              new ObjectName("com.sun.management:type=DiagnosticCommand"),
              "systemTrimNativeHeap",
              new Object[0],
              new String[0]);
    } catch (JMException unsupported) {
      // Only a JVM on Linux has the command, and only there is it needed.
    }
  }
}
