package dev.chunkscope.report.page;

import java.util.List;

/** A titled run of blocks. */
public record Page(String title, List<Block> blocks) {}
