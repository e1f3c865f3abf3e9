// Writes the elements' description in the two forms that editors and tools read.

/** @import { Element, Field } from "./elements.js" */

/** @param {string} detail */
const eventType = (detail) => `CustomEvent<${detail}>`;

/** @param {string} description @param {string} declaration */
const member = (description, declaration) => `  /** ${description} */\n  ${declaration};\n`;

/** @param {string} verb @param {Element} element */
const listenerMethod = (verb, { name }) => `
  ${verb}EventListener<Type extends keyof ${name}Events>(
    type: Type,
    listener: (this: ${name}, event: ${name}Events[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;`;

/** @param {Element} element */
function elementTypes(element) {
  const { tag, name, description, attributes, properties, methods, events } = element;
  const members = [
    ...properties.map(([key, type, text]) => member(text, `readonly ${key}: ${type}`)),
    ...methods.map(([key, parameters, result, text]) =>
      member(text, `${key}(${parameters.map((it) => `${it}: number`).join(", ")}): ${result}`),
    ),
  ];
  return `
export interface ${name}Attributes {
${attributes.map(([key, type, text]) => member(text, `"${key}"?: ${type}`)).join("")}}

export interface ${name}Events {
${events.map(([key, detail, text]) => member(text, `${key}: ${eventType(detail)}`)).join("")}}

interface ${name}Members {
${members.join("")}${listenerMethod("add", element)}${listenerMethod("remove", element)}
}

/** ${description} */
export type ${name} = ${name}Members & HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    "${tag}": ${name};
  }
}
`;
}

/** `index.d.ts`. @param {Element[]} elements */
export const types = (elements) => elements.map(elementTypes).join("");

/** `custom-elements.json`, the custom elements manifest. @param {Element[]} elements */
export function manifest(elements) {
  /** @param {Field} field */
  const typed = ([name, text, description]) => ({ name, type: { text }, description });
  const declarations = elements.map((element) => ({
    kind: "class",
    customElement: true,
    name: element.name,
    tagName: element.tag,
    description: element.description,
    superclass: { name: "HTMLElement" },
    attributes: element.attributes.map(typed),
    events: element.events.map(([name, detail, text]) => typed([name, eventType(detail), text])),
    cssParts: element.parts.map((name) => ({ name })),
    members: [
      ...element.properties.map((field) => ({ kind: "field", readonly: true, ...typed(field) })),
      ...element.methods.map(([name, parameters, result, description]) => ({
        kind: "method",
        name,
        description,
        parameters: parameters.map((it) => ({ name: it, type: { text: "number" } })),
        return: { type: { text: result } },
      })),
    ],
  }));
  const exports = elements.map(({ tag, name }) => ({
    kind: "custom-element-definition",
    name: tag,
    declaration: { name, module: "index.js" },
  }));
  return {
    schemaVersion: "2.0.0",
    modules: [{ kind: "javascript-module", path: "index.js", declarations, exports }],
  };
}
