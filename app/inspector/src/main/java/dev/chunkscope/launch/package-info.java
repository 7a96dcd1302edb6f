/** The entry point, which joins the commands to the window. */
package dev.chunkscope.launch;
