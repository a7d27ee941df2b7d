// A mail server on loopback that takes every message.

import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import PostalMime from "postal-mime";

/** `messages` grows as they come, each parsed. */
export async function mailServer() {
  const messages = [];
  const server = createServer((socket) => {
    let lines;
    socket.on("error", () => {}).write("220 Ready\r\n");
    createInterface({ input: socket, crlfDelay: Infinity }).on("line", async (line) => {
      if (lines && line !== ".") return lines.push(line.replace(/^\./, ""));
      if (lines) messages.push(await PostalMime.parse(lines.join("\r\n")));
      lines = line === "DATA" ? [] : undefined;
      socket.write({ DATA: "354 Go on\r\n", QUIT: "221 Goodbye\r\n" }[line] ?? "250 Done\r\n");
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `smtp://127.0.0.1:${server.address().port}`, messages, close: () => server.close() };
}
