package dev.chunkscope.internal.access;

/**
 * The methods of a subclass are called, and not compiled into their callers.
 *
 * <p>A lambda's records are free only while the lambda is compiled into its loop, and HotSpot does
 * that only for up to 2,500 bytes of machine code. Each checked access to a chunk is about 400. So
 * what a lambda calls does its work in a subclass of this, and leaves the lambda small.
 *
 * <p>Java has no way to say so, but HotSpot never inlines the methods of a Throwable two or more
 * calls deep. A method that does much therefore leaves it to a private one, which is then deep
 * enough for any caller, and which takes its steps from an ordinary class. None of these is ever
 * thrown. On another JVM this changes nothing but speed.
 */
public abstract class OutOfLine extends Throwable {
  protected OutOfLine() {
    super(null, null, false, false);
  }
}
