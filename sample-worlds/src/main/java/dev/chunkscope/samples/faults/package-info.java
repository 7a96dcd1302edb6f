/**
 * One sample for each way to fragment a world. Where the remedy changes a number or a type, one
 * class makes both the sample and its twin. Where it changes the systems, the twin is a class of
 * its own, which borrows all that stays the same.
 */
package dev.chunkscope.samples.faults;
