/** The What if view: a list of changes to edit, and the world that they predict, as one types. */
package dev.chunkscope.ui.whatif;
