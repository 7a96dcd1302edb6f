/**
 * Moves records in and out of chunk memory without making garbage. All generated code is here.
 *
 * <p>The JIT compiler drops a record's allocation only if it can inline everything that touches the
 * record, and it inlines a call only if that call has seen a single class. So nothing on the path
 * is shared: each record type has an {@code Accessor} class, and each {@code *Template} is an
 * ordinary class whose bytes are defined again as a hidden class for every type or lambda, with the
 * accessors as its constants.
 */
package dev.chunkscope.internal.access;
