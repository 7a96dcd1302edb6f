/** What a reader should know beside a world's figures, in the same words everywhere. */
package dev.chunkscope.analysis.notes;
