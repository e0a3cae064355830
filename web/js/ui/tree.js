/**
 * Views are pure functions that give a tree, and `draw` makes the page match it. Elements are kept where they can be,
 * and with them the focus, a drag and what is half typed. Users' text only ever goes in as text nodes.
 */

/**
 * Any other name is an attribute, or with `on` before it a listener. `false` and `undefined` leave it out.
 * @typedef {Record<string, any> & Special} Props
 * @typedef {object} Special
 * @property {string | number} [key] tells it from its siblings
 * @property {string} [gist] while this stays the same, the element is taken to be as it was
 * @property {Record<string, string | number>} [style]
 * @property {string} [markup] the server's own, in place of children
 * @property {(element: Element) => void} [drawn] is called when it is new, or its markup is
 */

/** @typedef {{ tag: string, props: Props, children: Tree[], text?: string, node?: Node }} Tree */
/** @typedef {Tree | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child */

const SVG = "http://www.w3.org/2000/svg";
const SPECIAL = new Set(["key", "gist", "markup", "drawn", "value", "checked"]);

/** @param {string} tag @param {Props} props @param {Child[]} children @returns {Tree} */
export function h(tag, props = {}, ...children) {
  const leaves = /** @type {Leaf[]} */ (/** @type {unknown[]} */ (children).flat(4));
  // A child that is left out keeps its place, so that its siblings keep their elements.
  const trees = leaves.map((leaf) => {
    if (typeof leaf === "object" && leaf) return leaf;
    return { tag: "", props: {}, children: [], text: leaf || leaf === 0 ? String(leaf) : "" };
  });
  return { tag, props, children: trees };
}

/** @type {WeakMap<Element, Tree[]>} */
const shown = new WeakMap();

/** @param {Element} root @param {Child[]} children */
export function draw(root, ...children) {
  const trees = h("", {}, ...children).children;
  const focused = ancestry(root.contains(document.activeElement) ? document.activeElement : null);
  drawChildren(root, shown.get(root) ?? [], trees);
  shown.set(root, trees);
  // A button that goes when it is pressed would send the keyboard back to the top of the page.
  const heir = focused.find((element) => element.isConnected);
  if (heir instanceof HTMLElement && heir !== focused[0] && document.activeElement === document.body) {
    if (!heir.hasAttribute("tabindex")) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }
}

/** @param {Element | null} element @returns {Element[]} */
const ancestry = (element) => (element ? [element, ...ancestry(element.parentElement)] : []);

/** @param {Element} parent @param {Tree[]} before @param {Tree[]} trees */
function drawChildren(parent, before, trees) {
  const identity = (/** @type {Tree} */ tree, /** @type {number} */ at) => `${tree.tag} ${tree.props.key ?? `#${at}`}`;
  const waiting = new Map(before.map((tree, at) => [identity(tree, at), tree]));
  const pairs = trees.map((tree, at) => {
    const was = waiting.get(identity(tree, at));
    waiting.delete(identity(tree, at));
    return { tree, was };
  });
  const kept = new Set(pairs.map(({ was }) => was));
  for (const { node } of before.filter((tree) => !kept.has(tree))) node?.parentNode?.removeChild(node);

  let next = parent.firstChild;
  for (const { tree, was } of pairs) {
    const node = was?.node ?? create(tree, parent);
    tree.node = node;
    // Moving an element takes its focus, so its siblings move round it.
    if (was && node !== next && node.contains(document.activeElement)) next = /** @type {ChildNode} */ (node);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    if (tree.props.gist !== undefined && tree.props.gist === was?.props.gist) Object.assign(tree, was);
    else if (node instanceof Element) update(node, was, tree);
    else if (was?.text !== tree.text) node.textContent = tree.text ?? "";
  }
}

/** @param {Tree} tree @param {Element} parent */
function create({ tag }, parent) {
  if (!tag) return document.createTextNode("");
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {Element} element @param {Tree | undefined} was @param {Tree} tree */
function update(element, was, { props, children }) {
  const before = was?.props ?? {};
  for (const name of Object.keys({ ...before, ...props })) {
    if (before[name] !== props[name] && !SPECIAL.has(name)) set(element, name, before[name], props[name]);
  }
  const isNew = !was || before.markup !== props.markup;
  if (props.markup === undefined) {
    if (before.markup !== undefined) element.replaceChildren();
    drawChildren(element, was?.children ?? [], children);
  } else if (isNew) {
    element.innerHTML = props.markup;
  }
  const control = /** @type {HTMLInputElement} */ (element);
  const isTyping = element === document.activeElement && element.tagName !== "SELECT" && before.value === props.value;
  if (props.value !== undefined && !isTyping && (!was || control.value !== String(props.value))) {
    control.value = props.value;
  }
  if (props.checked !== undefined) control.checked = props.checked;
  if (isNew) props.drawn?.(element);
}

/** @param {Element} element @param {string} name @param {any} was @param {any} value */
function set(element, name, was, value) {
  if (name.startsWith("on")) {
    if (was) element.removeEventListener(name.slice(2), was);
    if (value) element.addEventListener(name.slice(2), value);
  } else if (name === "style") {
    // The page's policy allows no style attribute.
    const { style } = /** @type {HTMLElement} */ (element);
    for (const key of Object.keys({ ...was, ...value })) {
      if (was?.[key] !== value?.[key]) style.setProperty(key, value?.[key] ?? null);
    }
  } else if (name.startsWith("aria-") && typeof value === "boolean") {
    element.setAttribute(name, String(value));
  } else if (value === undefined || value === null || value === false) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true ? "" : value);
  }
}

/** The names whose test holds, as a `class`. @param {Record<string, unknown>} tests */
export const classes = (tests) =>
  Object.keys(tests)
    .filter((name) => tests[name])
    .join(" ");
