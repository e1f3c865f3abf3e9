// What an element says when its game cannot run.
import { FAILURES } from "./built.js";

/** @import { Words } from "./languages.js" */

/** @returns {keyof typeof FAILURES | undefined} */
export function missingFeature() {
  if (typeof WebAssembly !== "object") return "wasm";
  try {
    return document.createElement("canvas").getContext("2d") ? undefined : "canvas";
  } catch {
    return "canvas";
  }
}

/** @param {keyof typeof FAILURES} cause @param {Words | undefined} words */
export function failureAlert(cause, words) {
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.style.textAlign = "center";
  message.textContent = (words?.failures ?? FAILURES)[cause];
  return message;
}

/** @param {Words} words */
export function recoveryAlert(words) {
  const [alert, close] = [failureAlert("recovered", words), document.createElement("button")];
  alert.className = "alert";
  close.textContent = words.failures.close;
  close.onclick = () => alert.remove();
  alert.append(close);
  return alert;
}
