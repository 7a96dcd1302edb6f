/** What was written against, or by, an earlier release, and must go on working. */
package dev.chunkscope.release;
