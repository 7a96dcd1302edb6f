/** The Shared values view: what each shared type costs, its values, and where it does damage. */
package dev.chunkscope.ui.shared;
