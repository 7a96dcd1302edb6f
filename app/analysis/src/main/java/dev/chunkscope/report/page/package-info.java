/**
 * A report for people, apart from how it is shown. Each report builds one {@link
 * dev.chunkscope.report.page.Page}, which is then written as text or as HTML, so the two agree.
 */
package dev.chunkscope.report.page;
