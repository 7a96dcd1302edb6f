/** What every reader of a user's files and arguments shares: how it says that they are wrong. */
package dev.chunkscope.input;
