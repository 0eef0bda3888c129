/** Finds the containers under a node: the boxes that hold text of their own. */

import { pace } from "../../reading/pace.js";
import { childrenOf, lineage } from "../../reading/tree.js";
import { roleOf } from "./roles.js";

/**
 * @typedef {object} Visitor
 * @property {(node: Text, container: Element) => void} text
 * @property {(element: Element) => void} [hidden] What is inside it is not visited.
 * @property {(root: ShadowRoot) => void} [shadow]
 */

/**
 * The box in whose lines the node stands.
 * @param {Node} node
 */
export function containerOf(node) {
  for (const element of lineage(node)) if (roleOf(element) !== "inline") return element;
  return null;
}

/**
 * Visits in reading order, a slice of time at once.
 * @param {Element} root
 * @param {Visitor} visitor
 * @param {AbortSignal} [signal]
 */
export async function walk(root, visitor, signal) {
  /** @type {{nodes: Iterator<Node>, container: Element}[]} */
  const stack = [{ nodes: [root].values(), container: containerOf(root) ?? root }];
  for (let level = stack.at(-1); level && !signal?.aborted; level = stack.at(-1)) {
    const { value: node, done } = level.nodes.next();
    if (done) stack.pop();
    else if (node instanceof Text && /\S/.test(node.data)) visitor.text(node, level.container);
    else if (node instanceof Element) {
      const role = roleOf(node);
      if (role === "hidden") visitor.hidden?.(node);
      else if (role !== "code" && role !== "ignored") {
        if (node.shadowRoot) visitor.shadow?.(node.shadowRoot);
        stack.push({
          nodes: childrenOf(node).values(),
          container: role === "inline" ? level.container : node,
        });
      }
      await pace();
    }
  }
}

/**
 * Lists the text nodes from `origin`, inclusive, to the end of the document, or in reverse to its start.
 * @param {Text} origin
 * @param {1 | -1} direction
 */
export async function listTextNodesFrom(origin, direction) {
  /** @type {{node: Text, container: Element}[]} */
  const entries = [];
  await walk(document.documentElement, { text: (node, container) => entries.push({ node, container }) });
  if (direction < 0) entries.reverse();
  const originIndex = entries.findIndex(({ node }) => node === origin);
  return originIndex < 0 ? [] : entries.slice(originIndex);
}
