// Defines <minestone-minesweeper> and <minestone-gomoku>. The games themselves are WebAssembly;
// this file only loads them and passes on what the page does. It is one file, so that the first
// board waits for as few round trips as possible.

/**
 * The running component, as crates/web-kit/src/component/glue.rs defines it.
 * @typedef {object} Mounted
 * @property {() => void} render
 * @property {() => void} measure
 * @property {(names: string) => void} attributesChanged
 * @property {(name: string, values: number[]) => unknown} read
 * @property {(name: string, values: number[]) => unknown} call
 * @property {() => void} leave
 * @property {() => void} free
 */

/**
 * @typedef {object} Kind
 * @property {string} module
 * @property {string[]} attributes
 * @property {string[]} [properties]
 * @property {string[]} [methods]
 */

const GOMOKU_GAME = ["cols", "rows", "win-length", "rule", "moves"];

/** The first two are public. The others are their panels. @type {Record<string, Kind>} */
const KINDS = {
  "minestone-minesweeper": {
    module: "web-mines-play",
    attributes: [
      ...["preset", "cols", "rows", "mines", "density", "start", "win-rule", "theme", "cell-size"],
      ...["seed", "layout", "no-guess", "board", "daily", "room"],
    ],
    properties: ["status", "position"],
    methods: ["newGame", "open", "flag", "chord"],
  },
  "minestone-gomoku": {
    module: "web-gomoku-play",
    attributes: [
      ...GOMOKU_GAME,
      ...["width", "height", "cell-size", "stone-radius", "opponent", "level", "room"],
      ...["seed", "theme", "opening", "color"],
    ],
    properties: ["status", "moves"],
    methods: ["newGame", "play", "undo"],
  },
  "minestone-mines-study": { module: "web-mines-study", attributes: ["view"] },
  "minestone-mines-analysis": { module: "web-mines-analysis", attributes: ["view", "position"] },
  "minestone-gomoku-library": { module: "web-gomoku-library", attributes: ["view"] },
  "minestone-gomoku-study": {
    module: "web-gomoku-study",
    attributes: ["view", "resigned", "theme", "no-play", ...GOMOKU_GAME],
    properties: ["moves"],
  },
};

/** For when WebAssembly cannot speak for itself. Model-written translations. */
const FAILURES = {
  wasm: {
    en: "This game needs WebAssembly, which this browser lacks or has turned off.",
    zh: "本游戏需要 WebAssembly，但当前浏览器不支持或已将其关闭。",
    vi: "Trò chơi cần WebAssembly, nhưng trình duyệt này không có hoặc đã tắt.",
  },
  canvas: {
    en: "This game needs the HTML canvas, which this browser lacks or has turned off.",
    zh: "本游戏需要 HTML canvas（画布），但当前浏览器不支持或已将其关闭。",
    vi: "Trò chơi cần HTML canvas, nhưng trình duyệt này không có hoặc đã tắt.",
  },
  load: {
    en: "The game could not be loaded. Check your connection, then reload the page.",
    zh: "游戏加载失败，请检查网络后刷新页面。",
    vi: "Không tải được trò chơi. Hãy kiểm tra kết nối rồi tải lại trang.",
  },
};

/** @typedef {{ mount(host: HTMLElement, glue: Glue): Mounted }} Module */

/** @type {Map<string, Promise<Module>>} */
const modules = new Map();
/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * The npm package fills this in, since a bundler takes along only the files that it sees named.
 * @type {{ urls: Record<string, URL>, imports: Record<string, () => Promise<any>> }}
 */
const BUNDLED = { urls: {}, imports: {} };

/** @param {string} path */
const siteUrl = (path) => (BUNDLED.urls[path] ?? new URL(path, import.meta.url)).href;

/** @param {string} name */
const moduleUrls = (name) => ({ script: siteUrl(`wasm/${name}.js`), wasm: siteUrl(`wasm/${name}_bg.wasm`) });

/** Fetches a module's two files side by side. @param {string} name @returns {Promise<Module>} */
async function instantiate(name) {
  const { script, wasm } = moduleUrls(name);
  const [module, bytes] = await Promise.all([
    BUNDLED.imports[name]?.() ?? import(/* @vite-ignore */ /* webpackIgnore: true */ script),
    fetch(wasm),
  ]);
  await module.default({ module_or_path: bytes });
  return module;
}

/** @param {string} name @returns {Promise<Module>} */
function loadModule(name) {
  const loading = modules.get(name) ?? instantiate(name);
  modules.set(name, loading);
  loading.catch(() => modules.delete(name));
  return loading;
}

/** @returns {keyof typeof FAILURES | undefined} */
function missingFeature() {
  if (typeof WebAssembly !== "object") return "wasm";
  try {
    return document.createElement("canvas").getContext("2d") ? undefined : "canvas";
  } catch {
    return "canvas";
  }
}

/** Language tags for `element`, the most wanted first. @param {Element} element */
function languagesOf(element) {
  const tags = [element, element.parentElement?.closest("[lang]"), document.documentElement];
  return [...tags.map((holder) => holder?.getAttribute("lang") ?? ""), ...navigator.languages];
}

/** What a component asks of the browser, for as long as it is mounted. */
class Glue {
  /** @type {Mounted | undefined} */
  mounted;
  #host;
  #frame = 0;
  #stop = new AbortController();

  /** @param {HTMLElement} host @param {() => void} ready */
  constructor(host, ready) {
    this.#host = host;
    this.ready = ready;
    this.siteUrl = siteUrl;
  }

  /** @param {Module} module */
  start(module) {
    const mounted = (this.mounted = module.mount(this.#host, this));
    const { signal } = this.#stop;
    const measure = () => mounted.measure();
    let width = this.#host.clientWidth;
    const sizes = new ResizeObserver(() => {
      if (width === this.#host.clientWidth) return;
      width = this.#host.clientWidth;
      // Resizing inside the observer's own callback would be reported as a loop.
      requestAnimationFrame(() => this.mounted?.measure());
    });
    sizes.observe(this.#host);
    const languages = new MutationObserver(measure);
    languages.observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });
    addEventListener("resize", measure, { signal });
    const watchRatio = () => {
      const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      for (const listener of [measure, watchRatio]) {
        ratio.addEventListener("change", listener, { signal, once: true });
      }
    };
    watchRatio();
    signal.addEventListener("abort", () => [sizes, languages].forEach((each) => each.disconnect()));
  }

  stop() {
    const { mounted } = this;
    this.mounted = undefined;
    this.#stop.abort();
    cancelAnimationFrame(this.#frame);
    mounted?.leave();
    mounted?.free();
  }

  /** @param {string} css */
  addStyle(css) {
    const root = /** @type {ShadowRoot} */ (this.#host.shadowRoot);
    let sheet = sheets.get(css);
    if (!sheet) {
      sheets.set(css, (sheet = new CSSStyleSheet()));
      sheet.replaceSync(css);
    }
    if (!root.adoptedStyleSheets.includes(sheet)) {
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    }
  }

  /** @param {boolean} atNextFrame */
  requestRender(atNextFrame) {
    if (!atNextFrame) return queueMicrotask(() => this.mounted?.render());
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.mounted?.render();
    });
  }

  languages() {
    return languagesOf(this.#host).join(" ");
  }

  slot() {
    const host = this.#host;
    if (host.hasAttribute("page")) return "page";
    if (host.id) return `${location.pathname}#${host.id}`;
    // An element without an id is known by the first number that no other one holds.
    let number = 1;
    while (slots.has(`${host.localName}${number}`)) number++;
    const slot = `${host.localName}${number}`;
    slots.add(slot);
    this.#stop.signal.addEventListener("abort", () => slots.delete(slot));
    const name = `${location.pathname}@${number}`;
    this.slot = () => name;
    return name;
  }

  /** @param {string} selector */
  focus(selector) {
    const target = this.#host.shadowRoot?.querySelector(selector);
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  /** @param {string} module */
  startWorker(module) {
    let url = siteUrl("worker.js");
    // A worker's own script must come from the page's origin, but it may import from any.
    if (new URL(url).origin !== location.origin) {
      const script = new Blob([`import ${JSON.stringify(url)}`], { type: "text/javascript" });
      url = foreignWorker ??= URL.createObjectURL(script);
    }
    const worker = new Worker(url, { type: "module" });
    worker.postMessage(moduleUrls(module));
    return worker;
  }

  /** @param {object} request @returns {Promise<number>} */
  async openRoom(request) {
    const response = await fetch(siteUrl("api/rooms"), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(10_000),
    });
    if (!response.ok) return response.status;
    const { url } = await response.json();
    location.assign(siteUrl(url));
    return 200;
  }
}

/** @type {Set<string>} */
const slots = new Set();
/** @type {string | undefined} */
let foreignWorker;

/** @param {Kind} kind */
function elementClass({ module, attributes, properties = [], methods = [] }) {
  return class MinestoneElement extends HTMLElement {
    static observedAttributes = [...attributes, "lang"];

    /** @type {Glue | undefined} */
    #glue;
    /** @type {string[]} */
    #changed = [];
    #root = this.attachShadow({ mode: "open" });
    /** @type {() => void} */
    #keep = () => {};
    /** @type {(error: Error) => void} */
    #break = () => {};
    #ready = this.#promise();

    static {
      for (const name of properties) {
        Object.defineProperty(this.prototype, name, {
          /** @this {MinestoneElement} */
          get() {
            return this.#current()?.read(name, []);
          },
          // Frameworks set a property wherever there is one, meaning the attribute.
          /** @this {MinestoneElement} @param {unknown} value */
          set(value) {
            if (attributes.includes(name)) this.setAttribute(name, String(value ?? ""));
          },
        });
      }
      for (const name of methods) {
        Object.defineProperty(this.prototype, name, {
          /** @this {MinestoneElement} @param {number[]} values */
          value(...values) {
            const mounted = this.#current();
            if (!mounted) throw new Error(`${name}() needs a loaded game: await element.ready`);
            return mounted.call(name, values.map(Number));
          },
        });
      }
    }

    /** Kept once the board takes input. */
    get ready() {
      return this.#ready;
    }

    /** @param {number} x @param {number} y */
    cellRect(x, y) {
      const mounted = this.#current();
      mounted?.render();
      return mounted?.read("cellRect", [Number(x), Number(y)]) ?? null;
    }

    connectedCallback() {
      if (this.#glue) this.#glue.mounted?.measure();
      else this.#start();
    }

    disconnectedCallback() {
      // An element that is only being moved is back by then, and keeps its game.
      queueMicrotask(() => {
        if (!this.isConnected) this.#stop();
      });
    }

    /** @param {string} name @param {string | null} old @param {string | null} value */
    attributeChangedCallback(name, old, value) {
      if (old === value || !this.#glue) return;
      if (name === "room") {
        this.#stop();
        this.#start();
      } else if (this.#glue.mounted) {
        // Attributes set together are judged together: `cols` may only fit the new `mines`.
        this.#changed.push(name);
        queueMicrotask(() => this.#current());
      }
    }

    #current() {
      const mounted = this.#glue?.mounted;
      if (this.#changed.length) mounted?.attributesChanged(this.#changed.splice(0).join(" "));
      return mounted;
    }

    /** @returns {Promise<void>} */
    #promise() {
      const ready = new Promise((keep, reject) => {
        this.#keep = () => keep(undefined);
        this.#break = reject;
      });
      // The element says why in words; only those who wait for it need the error too.
      ready.catch(() => {});
      return ready;
    }

    async #start() {
      const glue = (this.#glue = new Glue(this, this.#keep));
      const missing = missingFeature();
      if (missing) return this.#fail(missing);
      try {
        const loaded = await loadModule(this.hasAttribute("room") ? "web-rooms" : module);
        if (glue === this.#glue) glue.start(loaded);
      } catch (error) {
        console.error(error);
        if (glue === this.#glue) this.#fail("load");
      }
    }

    #stop() {
      const glue = this.#glue;
      if (glue?.mounted) this.#ready = this.#promise();
      this.#glue = undefined;
      this.#changed = [];
      glue?.stop();
      this.#root.replaceChildren();
    }

    /** @param {keyof typeof FAILURES} cause */
    #fail(cause) {
      /** @type {Record<string, string>} */
      const sentences = FAILURES[cause];
      const wanted = languagesOf(this).map((tag) => tag.slice(0, 2).toLowerCase());
      const message = document.createElement("p");
      message.setAttribute("role", "alert");
      message.style.textAlign = "center";
      message.textContent = sentences[wanted.find((lang) => lang in sentences) ?? "en"] ?? "";
      this.#root.replaceChildren(message);
      this.#break(new Error(FAILURES[cause].en));
    }
  };
}

// A server that renders pages imports this file too, and has no elements to define.
for (const [tag, kind] of typeof customElements === "object" ? Object.entries(KINDS) : []) {
  if (!customElements.get(tag)) customElements.define(tag, elementClass(kind));
}
