import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Stands between a page and `server`, as a network does that can go silent without closing anything. */
export async function startRelay(server) {
  const lines = new Set();
  let isUp = true;
  const relay = createServer((near) => {
    const line = { ends: [near] };
    lines.add(line);
    near.on("error", () => {});
    if (!isUp) return;
    const far = connect(server.port, "127.0.0.1").on("error", () => near.destroy());
    line.ends.push(far);
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return {
    /** The same page through the relay. */
    through: (link) => link.replace(`:${server.port}/`, `:${relay.address().port}/`),
    /** What is open now, or is opened before `mend`, never carries another byte. */
    cut() {
      isUp = false;
      for (const { ends } of lines) ends.forEach((end) => end.unpipe());
    },
    mend: () => (isUp = true),
    stop() {
      relay.close();
      for (const { ends } of lines) ends.forEach((end) => end.destroy());
    },
  };
}
