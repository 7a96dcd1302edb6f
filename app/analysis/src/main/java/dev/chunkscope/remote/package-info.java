/** Games in other processes: finding them, and the link to each over a loopback socket. */
package dev.chunkscope.remote;
