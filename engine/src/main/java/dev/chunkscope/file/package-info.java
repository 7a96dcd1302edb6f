/** The one way in which the product replaces a file. */
package dev.chunkscope.file;
