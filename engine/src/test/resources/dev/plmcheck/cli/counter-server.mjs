// A streamable HTTP server on the official TypeScript SDK, with a counter for each session. It prints its port.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { z } from "zod";

const sessions = new Map();
const text = (value) => ({ content: [{ type: "text", text: String(value) }] });

async function open() {
  let count = 0;
  const server = new McpServer({ name: "counter", version: "1" });
  const annotations = { readOnlyHint: true };
  server.registerTool("count", { annotations }, () => text(count));
  server.registerTool("peek", { annotations, inputSchema: { mode: z.enum(["plain", "bump"]) } }, ({ mode }) =>
    text(mode === "bump" ? count++ : count),
  );
  server.registerTool("add", { inputSchema: { n: z.number().int().min(1).max(9) } }, async ({ n }) => {
    const old = count;
    await sleep(20);
    count = old + n;
    return text("ok");
  });
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: (id) => sessions.set(id, transport),
  });
  await server.connect(transport);
  return transport;
}

const http = createServer(async (request, response) => {
  const transport = sessions.get(request.headers["mcp-session-id"]) ?? (await open());
  await transport.handleRequest(request, response);
}).listen(0, "127.0.0.1", () => console.log(http.address().port));
