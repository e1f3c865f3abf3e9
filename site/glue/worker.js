// Runs one worker module: the first message names it, and each later one is a request.

/** @typedef {(request: string, report: (progress: string) => void) => string} Handle */

/** @type {Promise<Handle> | undefined} */
let loading;

/** @param {string} name @returns {Promise<Handle>} */
async function load(name) {
  const module = await import(new URL(`./wasm/${name}.js`, import.meta.url).href);
  await module.default();
  return module.handle;
}

self.onmessage = async (/** @type {MessageEvent<string>} */ { data }) => {
  try {
    if (loading) {
      const handle = await loading;
      self.postMessage({ done: handle(data, (progress) => self.postMessage({ progress })) });
    } else {
      await (loading = load(data));
    }
  } catch (error) {
    self.postMessage({ failed: String(error) });
  }
};
