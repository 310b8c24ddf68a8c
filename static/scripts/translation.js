// This script lets the browser translate the page.
//
// A translator replaces, merges and reorders the nodes of a paragraph. Yew expects its nodes to stay where it put them:
// it would panic, or go on writing to a text that is no longer shown. So the script wraps the three calls by which Yew
// changes the document's nodes. They note what Yew has written, and put a translated paragraph back as it was before
// they change it. The translator then finds new text there, and translates that.
//
// The document only gets copies of Yew's texts, and a new copy for each change. A translation that arrives late thus
// finds its text gone, and can't bring an old figure back.

/** A translator takes these as part of the sentence around them, and may move words and figures in or out. */
const INLINE = new Set(["A", "B", "CODE", "EM", "I", "KBD", "SMALL", "SPAN", "STRONG"]);

/** @type {WeakMap<Node, Node[]>} */
const writtenChildren = new WeakMap();
/** @type {WeakMap<Node, Node>} */
const writtenParents = new WeakMap();
/** @type {WeakMap<Node, Text>} */
const copies = new WeakMap();
/** These paragraphs are known to be as written, until other code gets its turn. @type {Set<Node>} */
const checked = new Set();

const { insertBefore, removeChild } = Node.prototype;
const nodeValue = /** @type {PropertyDescriptor} */ (Object.getOwnPropertyDescriptor(Node.prototype, "nodeValue"));

// The editor looks after its own nodes, and scripts/bundle.js has it call this instead.
Object.assign(Node.prototype, { plainInsertBefore: insertBefore });

/** Another node may stand for one of Yew's in the document. @param {Node} node */
function shown(node) {
  return copies.get(node) ?? node;
}

/** A text gets a new copy first. @param {Node} node */
function shownAfresh(node) {
  if (node instanceof Text) copies.set(node, new Text(node.data));
  return shown(node);
}

/** @param {Node} element @returns {boolean} */
function isAsWritten(element) {
  /** @type {Node | null} */
  let actual = element.firstChild;
  for (const child of writtenChildren.get(element) ?? []) {
    if (actual !== shown(child) || actual.nodeValue !== child.nodeValue) return false;
    if (INLINE.has(child.nodeName) && !isAsWritten(child)) return false;
    actual = actual.nextSibling;
  }
  return actual === null;
}

/** Elements that are in their places stay, so they keep the focus and their animations. @param {Node} element */
function rewrite(element) {
  for (const actual of [...element.childNodes]) {
    if (writtenParents.get(actual) !== element) actual.remove();
  }
  /** @type {Node | null} */
  let next = element.firstChild;
  for (const child of writtenChildren.get(element) ?? []) {
    if (child === next) next = child.nextSibling;
    else insertBefore.call(element, shownAfresh(child), next);
    if (INLINE.has(child.nodeName)) rewrite(child);
  }
}

/** The whole paragraph that the element is part of loses its translation. @param {Node} element */
function untranslate(element) {
  const parent = writtenParents.get(element);
  if (parent && INLINE.has(element.nodeName)) return untranslate(parent);
  if (checked.has(element)) return;
  if (checked.size === 0) queueMicrotask(() => checked.clear());
  checked.add(element);
  // What Yew didn't make, such as the body, may hold other people's nodes.
  if (parent && !isAsWritten(element)) rewrite(element);
}

/** @param {Node} parent @param {Node} child */
function remove(parent, child) {
  untranslate(parent);
  const children = writtenChildren.get(parent) ?? [];
  children.splice(children.indexOf(child), 1);
  writtenParents.delete(child);
  /** @type {ChildNode} */ (shown(child)).remove();
}

/** @type {typeof insertBefore} @this {Node} */
Node.prototype.insertBefore = function (node, next) {
  // Some translators run among the page's own scripts, and so come here too.
  const isYews = node.nodeName !== "FONT" && (!next || writtenParents.get(next) === this);
  if (!isYews) return /** @type {typeof node} */ (insertBefore.call(this, node, next));

  const formerParent = writtenParents.get(node);
  if (formerParent) remove(formerParent, node);
  untranslate(this);
  insertBefore.call(this, shownAfresh(node), next ? shown(next) : null);
  const children = writtenChildren.get(this) ?? [];
  children.splice(next ? children.indexOf(next) : children.length, 0, node);
  writtenChildren.set(this, children);
  writtenParents.set(node, this);
  return node;
};

/** @type {typeof removeChild} @this {Node} */
Node.prototype.removeChild = function (node) {
  if (writtenParents.get(node) === this) remove(this, node);
  else removeChild.call(this, node);
  return node;
};

Object.defineProperty(Node.prototype, "nodeValue", {
  ...nodeValue,
  /** @param {string} value @this {Node} */
  set(value) {
    const parent = writtenParents.get(this);
    if (parent) untranslate(parent);
    nodeValue.set?.call(this, value);
    copies.get(this)?.replaceWith(shownAfresh(this));
  },
});
