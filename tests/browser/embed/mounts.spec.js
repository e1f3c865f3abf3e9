import { CORS, expectEngineToReply, scriptTag, test } from "../support/hosting.js";
import { expect } from "../support/index.js";

const WARM_UP_MOUNTS = 100;
const MOUNTS = 1000;
/** The engine's compiled code and caches go on growing a little. A leaked game would be far more. */
const HEAP_SLACK_BYTES = 400 * MOUNTS;

/** Runs in the page, before anything else: counts live timers and finds the modules' exports. */
function spy() {
  window.timers = new Set();
  for (const [start, stop, repeats] of [
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval", true],
  ]) {
    const [realStart, realStop] = [window[start], window[stop]];
    window[start] = (action, ...rest) => {
      const id = realStart(
        () => {
          if (!repeats) window.timers.delete(id);
          action();
        },
        ...rest,
      );
      window.timers.add(id);
      return id;
    };
    window[stop] = (id) => (window.timers.delete(id), realStop(id));
  }
  window.modules = [];
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...source) => {
    const result = await instantiate(...source);
    window.modules.push(result.instance.exports);
    return result;
  };
}

async function mountAndPlay([tag, count]) {
  await customElements.whenDefined(tag);
  for (let round = 0; round < count; round++) {
    const game = document.body.appendChild(document.createElement(tag));
    await game.ready;
    game.newGame();
    (game.open ?? game.play).call(game, 4, 4);
    game.remove();
    // Every mount leaves a game, which must get the time to move on to the database.
    while (localStorage.length > 13) await new Promise((done) => setTimeout(done));
    await Promise.resolve();
  }
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}

async function footprint(page, session) {
  await session.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const inPage = await page.evaluate(() => ({
    timers: window.timers.size,
    wasmBytes: window.modules[0].memory.buffer.byteLength,
    wasmReferences: window.modules[0].__wbindgen_externrefs.length,
    saves: localStorage.length,
  }));
  return { heap: usedSize, counts: { nodes, jsEventListeners, ...inPage } };
}

for (const tag of ["minestone-minesweeper", "minestone-gomoku"]) {
  test(`${MOUNTS} mounts of ${tag} leave no listener, timer, node or memory behind`, async ({
    page,
    foreignPage,
    exported,
    host,
  }) => {
    test.slow();
    await page.addInitScript(spy);
    await foreignPage(scriptTag((await host(exported, CORS)).url));
    const session = await page.context().newCDPSession(page);
    await page.evaluate(mountAndPlay, [tag, WARM_UP_MOUNTS]);
    await footprint(page, session);
    const before = await footprint(page, session);
    await page.evaluate(mountAndPlay, [tag, MOUNTS]);
    await expect
      .poll(async () => (await footprint(page, session)).counts)
      .toEqual({ ...before.counts, timers: 0 });
    const growth = (await footprint(page, session)).heap - before.heap;
    console.log(`${tag}: the JavaScript heap grew by ${growth} bytes`);
    expect(growth).toBeLessThan(HEAP_SLACK_BYTES);
  });
}

test("removing an element ends its worker", async ({ page, foreignPage, exported, host }) => {
  await foreignPage(
    `${scriptTag((await host(exported, CORS)).url)}<minestone-gomoku opponent="computer" level="1">`,
  );
  await expectEngineToReply(page.locator("minestone-gomoku"));
  expect(page.workers()).toHaveLength(1);
  await page.locator("minestone-gomoku").evaluate((game) => game.remove());
  await expect.poll(() => page.workers()).toHaveLength(0);
});
