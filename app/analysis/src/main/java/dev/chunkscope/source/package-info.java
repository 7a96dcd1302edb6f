/**
 * Opens whatever a user names: a sample, a snapshot, a sketch, a capture, a Unity file or a Unity
 * build. The kind is told from the content, and each yields worlds that can give a census.
 */
package dev.chunkscope.source;
