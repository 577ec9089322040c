/**
 * Speaks to an MCP server, over stdio or streamable HTTP.
 * This is the only package that needs the MCP SDK.
 */
@NullMarked
package dev.plmcheck.mcp;

import org.jspecify.annotations.NullMarked;
