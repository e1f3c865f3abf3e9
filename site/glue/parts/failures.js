// What an element says when its game cannot run.
import { languagesOf } from "./languages.js";

/** For when WebAssembly cannot speak for itself. Model-written translations. */
export const FAILURES = {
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

/** @returns {keyof typeof FAILURES | undefined} */
export function missingFeature() {
  if (typeof WebAssembly !== "object") return "wasm";
  try {
    return document.createElement("canvas").getContext("2d") ? undefined : "canvas";
  } catch {
    return "canvas";
  }
}

/** The cause in words, in the language of `host`. @param {keyof typeof FAILURES} cause @param {Element} host */
export function failureAlert(cause, host) {
  /** @type {Record<string, string>} */
  const sentences = FAILURES[cause];
  const wanted = languagesOf(host).map((tag) => tag.slice(0, 2).toLowerCase());
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.style.textAlign = "center";
  message.textContent = sentences[wanted.find((lang) => lang in sentences) ?? "en"] ?? "";
  return message;
}
