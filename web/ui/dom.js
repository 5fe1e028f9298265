// Views describe elements with h(). render() changes only what differs, so focus and scroll survive.

/**
 * Attributes, and also: `on…` handlers, `value`, `checked`, `style` (custom properties), `key` (a
 * different key makes a new element) and `drawn` (called with the element after each render).
 * @typedef {Record<string, any>} Props
 * @typedef {{tag: string, props: Props, children: Item[]}} VirtualElement
 * @typedef {VirtualElement | Element | string} Item
 * @typedef {Item | number | false | null | undefined} Child
 */

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "drawn", "style", "value", "checked"]);
/** @type {WeakMap<Node, VirtualElement>} */
const drawnFrom = new WeakMap();

/**
 * @param {string} selector a tag and its classes, such as "button.primary"
 * @param {Props} props
 * @param {...(Child | Child[])} children strings become text, never markup
 * @returns {VirtualElement}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  return {
    tag,
    props: { ...props, class: [...classes, props.class].filter(Boolean).join(" ") || null },
    // An absent child keeps its place as empty text, so that its siblings keep their elements.
    children: children.flat().map((child) => (typeof child === "number" ? String(child) : child || "")),
  };
}

/**
 * Keeps a drawing for each place, for as long as it looks the same. Rendering then skips it.
 * @returns {(place: number, look: unknown[], draw: () => VirtualElement) => VirtualElement}
 */
export function keptDrawings() {
  /** @type {[look: string, drawing: VirtualElement][]} */
  const kept = [];
  return (place, look, draw) => {
    if (kept[place]?.[0] !== look.join()) kept[place] = [look.join(), draw()];
    return kept[place][1];
  };
}

/**
 * @param {Element} parent
 * @param {Item[]} items
 */
export function render(parent, items) {
  items.forEach((item, index) => {
    const old = parent.childNodes[index];
    const node = old && fits(old, item) ? old : create(item, parent);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
    if (typeof item === "string") {
      if (node.nodeValue !== item) node.nodeValue = item;
    } else if (!(item instanceof Element)) update(/** @type {HTMLElement} */ (node), item);
  });
  while (parent.childNodes.length > items.length) parent.lastChild?.remove();
}

/**
 * If a change removes the focused element, the focus goes to what has its id now, or else to what stands in its
 * place, or else to what held it. So Tab goes on from there.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const focused = document.activeElement;
  const holders = [];
  for (let each = focused?.parentElement; each; each = each.parentElement) holders.push(each);
  const place = [...(holders[0]?.children ?? [])].indexOf(/** @type {Element} */ (focused));
  change();
  if (!focused || focused.isConnected || document.activeElement !== document.body) return;
  const holder = holders.find((each) => each.isConnected);
  const swapped = holder === holders[0] ? holder?.children[place] : null;
  const heir = document.getElementById(focused.id) ?? swapped?.querySelector('[tabindex="0"]') ?? swapped;
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  if (document.activeElement !== document.body) return;
  holder?.setAttribute("tabindex", "-1");
  holder?.focus({ preventScroll: true });
}

/**
 * @param {Node} node
 * @param {Item} item
 */
function fits(node, item) {
  if (typeof item === "string") return node instanceof Text;
  if (item instanceof Element) return node === item;
  const old = drawnFrom.get(node);
  return old?.tag === item.tag && old.props.key === item.props.key;
}

/**
 * @param {Item} item
 * @param {Element} parent
 */
function create(item, parent) {
  if (typeof item === "string") return new Text();
  if (item instanceof Element) return item;
  const isSvg = item.tag === "svg" || parent instanceof SVGElement;
  return isSvg ? document.createElementNS(SVG, item.tag) : document.createElement(item.tag);
}

/**
 * @param {HTMLElement} element
 * @param {VirtualElement} virtual
 */
function update(element, virtual) {
  const previous = drawnFrom.get(element);
  if (previous === virtual) return; // It was kept.
  drawnFrom.set(element, virtual);
  render(element, virtual.children);
  const { drawn, style, value, checked } = virtual.props;
  forEachChange(previous?.props, virtual.props, (name, now) => {
    if (name.startsWith("on")) Reflect.set(element, name, now ?? null);
    else if (!NOT_ATTRIBUTES.has(name)) setAttribute(element, name, now);
  });
  forEachChange(previous?.props.style, style, (name, now) => element.style.setProperty(name, now ?? ""));
  // Last, since a value is judged against the options and the range set above.
  const field = /** @type {HTMLInputElement} */ (element);
  if (value !== undefined && field.value !== String(value)) field.value = value;
  if (checked !== undefined) field.checked = checked;
  drawn?.(element);
}

/**
 * @param {Props | undefined} old
 * @param {Props | undefined} now
 * @param {(name: string, value: any) => void} apply
 */
function forEachChange(old, now, apply) {
  for (const name in old) if (!(now && name in now)) apply(name, undefined);
  for (const name in now) if (old?.[name] !== now[name]) apply(name, now[name]);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
  if (isFlag || value == null) element.toggleAttribute(name, value === true);
  else element.setAttribute(name, String(value));
}

/**
 * A handler that is given the field that changed.
 * @param {(field: HTMLInputElement) => void} handler
 * @returns {(event: Event) => void}
 */
export const withField = (handler) => (event) =>
  handler(/** @type {HTMLInputElement} */ (event.currentTarget));
