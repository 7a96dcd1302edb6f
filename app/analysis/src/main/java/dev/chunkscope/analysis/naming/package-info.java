/**
 * Names for archetypes, which by themselves are only sets of types. A name shows the few components
 * that tell an archetype from the others of its census, and no two are the same.
 */
package dev.chunkscope.analysis.naming;
