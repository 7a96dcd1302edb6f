/**
 * What every reader of a user's files and arguments shares: how it says that they are wrong, how it
 * reports progress, and one reader for YAML and JSON typed by hand.
 */
package dev.chunkscope.input;
