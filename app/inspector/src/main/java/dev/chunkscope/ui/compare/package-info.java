/** The Compare view: two sources, or two frames of one, with what got better and worse. */
package dev.chunkscope.ui.compare;
