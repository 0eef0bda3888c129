/** The page as it is rendered: open shadow roots and slots are part of the tree. */

/** Fields and editors. */
export const TYPED = `input, textarea, select, [contenteditable]:not([contenteditable="false" i]),
  [role=textbox], [role=searchbox], [role=combobox], .monaco-editor, .cm-editor, .CodeMirror, .ace_editor`;

/**
 * A copy, since the page may change while we go through it.
 * @param {Element} element
 * @returns {Node[]}
 */
export function childrenOf(element) {
  const children = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (children.length > 0) return children;
  for (let node = (element.shadowRoot ?? element).firstChild; node; node = node.nextSibling)
    children.push(node);
  return children;
}

/**
 * @param {Node} node
 * @returns {Element | null}
 */
export function parentOf(node) {
  if (node instanceof ShadowRoot) return node.host;
  const slot = node instanceof Element || node instanceof Text ? node.assignedSlot : null;
  return slot ?? (node.parentNode instanceof ShadowRoot ? node.parentNode.host : node.parentElement);
}

/**
 * The node itself if it is an element, then each element around it.
 * @param {Node} node
 * @returns {Generator<Element>}
 */
export function* lineage(node) {
  let element = node instanceof Element ? node : parentOf(node);
  for (; element; element = parentOf(element)) yield element;
}

/**
 * Whether a key goes to a field or an editor.
 * @param {KeyboardEvent} event
 */
export function isTyping(event) {
  return isEditable(event.composedPath()[0]);
}

/** @param {EventTarget | null | undefined} target */
export function isEditable(target) {
  return target instanceof HTMLElement && (target.isContentEditable || target.closest(TYPED) !== null);
}

/** Returns the focused element, inside open shadow roots too. */
export function getActiveElement() {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}
