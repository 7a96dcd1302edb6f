/** What Chunkscope's own tools need of a world beyond its census. Games do not see this package. */
package dev.chunkscope.tooling;
