/**
 * The link to a world: orders and questions go in, and messages come out.
 *
 * <p>All three are plain values, so a {@link dev.chunkscope.link.Link} works the same in the
 * world's process and across a socket. Only the world's own thread touches the world. It serves
 * requests between two systems, and never waits: a paused frame simply returns.
 */
package dev.chunkscope.link;
