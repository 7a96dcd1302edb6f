/** The Timeline view, and the strip of it that stays under the other views while a world runs. */
package dev.chunkscope.ui.timeline;
