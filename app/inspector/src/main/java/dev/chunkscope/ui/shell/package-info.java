/**
 * The window itself: menus, toolbar, the bar of bytes, the tabs and the status bar. It is the only
 * package that knows all the views.
 */
package dev.chunkscope.ui.shell;
