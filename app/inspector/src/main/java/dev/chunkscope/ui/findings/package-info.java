/** The Findings view: what the rules found, ranked, each with its evidence, fix and price. */
package dev.chunkscope.ui.findings;
