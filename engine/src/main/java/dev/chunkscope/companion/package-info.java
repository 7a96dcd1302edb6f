/**
 * Companions: outside objects, such as lights or scene nodes, that an entity owns. The entity gets
 * its own copy when it is authored, each clone gets another, and each is closed exactly once.
 */
package dev.chunkscope.companion;
