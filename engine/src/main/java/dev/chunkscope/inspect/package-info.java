/** What the inspector needs of a world beyond its census. Games do not see this package. */
package dev.chunkscope.inspect;
