/** The Archetypes view: every open world and its archetypes in one table, and a pane of detail. */
package dev.chunkscope.ui.archetypes;
