/**
 * The command line, with a class per command. A command only opens its sources, calls the analysis
 * and hands the result to a report. It knows no toolkit: the window comes in as a {@link
 * dev.chunkscope.cli.Display}.
 */
package dev.chunkscope.cli;
