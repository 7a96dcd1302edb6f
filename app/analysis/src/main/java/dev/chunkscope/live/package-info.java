/**
 * A running world as the window and the commands see it: its latest census, its timeline and its
 * controls. All of it is built from a link's messages, so it is the same for a sample, a game in
 * this process or another, and a recording.
 */
package dev.chunkscope.live;
