// A browser's translator swaps text nodes for <font> elements, while Yew goes on using the nodes that it made.
// So an element gets its own children back just before Yew changes them, and is then translated afresh.
// It is part of boot.js because it must be running before the first swap, and may not cost a request.
(() => {
  const { prototype } = Node;
  const { insertBefore, removeChild } = prototype;
  const nodeValue = /** @type {PropertyDescriptor} */ (Object.getOwnPropertyDescriptor(prototype, "nodeValue"));
  /** Each translated element's own children. @type {WeakMap<Node, Node[]>} */
  const ownChildren = new WeakMap();
  /** Where each node was taken from, and what it said. @type {WeakMap<Node, { parent: Node, text: string | null }>} */
  const taken = new WeakMap();
  /** @param {Node} node */
  const isFont = (node) => node.nodeName === "FONT";

  /** Works out what a translator took, by undoing its changes in a list. @param {MutationRecord[]} records */
  function note(records) {
    if (!records.length) return;
    /** Merging adds texts to the first of them, and drops empty ones. @type {Map<Node | null, string | null>} */
    const oldTexts = new Map();
    for (const { target, oldValue } of records) if (oldValue && !oldTexts.has(target)) oldTexts.set(target, oldValue);
    const swaps = records.filter(
      ({ addedNodes, removedNodes, previousSibling }) =>
        [...addedNodes, ...removedNodes].some(isFont) ||
        removedNodes[0]?.nodeValue === "" ||
        oldTexts.has(previousSibling),
    );
    for (const parent of new Set(swaps.map((record) => record.target))) {
      /** @type {Node[]} */
      const children = [...parent.childNodes];
      for (const record of records.filter((record) => record.target === parent).reverse()) {
        const place = children.indexOf(/** @type {Node} */ (record.previousSibling)) + 1;
        children.splice(place, record.addedNodes.length, ...record.removedNodes);
      }
      if (!ownChildren.has(parent)) ownChildren.set(parent, children);
      for (const node of children) {
        if (taken.has(node) || (node.parentNode === parent && !oldTexts.has(node))) continue;
        taken.set(node, { parent, text: oldTexts.get(node) ?? node.nodeValue });
      }
    }
  }

  const observer = new MutationObserver(note);
  observer.observe(document, { subtree: true, childList: true, characterDataOldValue: true });

  /** Gives an element its own children back. @param {Node} parent */
  function restore(parent) {
    const children = ownChildren.get(parent)?.filter((child) => child.parentNode === parent || taken.has(child));
    if (!children) return;
    ownChildren.delete(parent);
    for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
    children.forEach((child, index) => {
      if (taken.has(child)) nodeValue.set?.call(child, taken.get(child)?.text);
      taken.delete(child);
      // A node that is in its place is not moved, which would lose the focus.
      if (parent.childNodes[index] !== child) insertBefore.call(parent, child, parent.childNodes[index]);
    });
  }

  /** Makes one of Yew's changes to a text or among an element's children. @param {Node} node @param {() => unknown} change */
  function untranslated(node, change) {
    note(observer.takeRecords());
    restore((node instanceof Text && taken.get(node)?.parent) || node);
    const result = change();
    observer.takeRecords();
    return result;
  }

  // A translator that is a script of the page calls these too: with <font> elements, and to remove text that is in place.
  Object.assign(prototype, {
    /** @this {Node} @param {Node} node @param {Node | null} next */
    insertBefore(node, next) {
      const insert = () => insertBefore.call(this, node, next);
      return isFont(node) || isFont(this) ? insert() : untranslated(this, insert);
    },
    /** @this {Node} @param {Node} node */
    removeChild(node) {
      const remove = () => removeChild.call(this, node);
      const isTextInPlace = node.nodeValue && node.parentNode === this && !taken.has(node);
      return isFont(node) || isTextInPlace ? remove() : untranslated(this, remove);
    },
  });
  Object.defineProperty(prototype, "nodeValue", {
    set(text) {
      untranslated(this, () => nodeValue.set?.call(this, text));
    },
  });
})();
