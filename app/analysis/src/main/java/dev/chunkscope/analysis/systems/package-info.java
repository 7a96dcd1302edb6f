/** What each system cost and did, for the reports and the window alike. */
package dev.chunkscope.analysis.systems;
