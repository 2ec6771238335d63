/** Makes an element at the end of `parent`. Text goes in as text, so no name is ever read as markup. */
export function add<K extends keyof HTMLElementTagNameMap>(
  parent: Element | ShadowRoot,
  tag: K,
  class_name = '',
  text = '',
): HTMLElementTagNameMap[K] {
  const element = parent.appendChild(parent.ownerDocument.createElement(tag));
  if (class_name) element.className = class_name;
  element.textContent = text;
  return element;
}

/** Makes a button at the end of `parent`. */
export function add_button(parent: Element, text: string, action: (event: MouseEvent) => void): HTMLButtonElement {
  const button = add(parent, 'button', '', text);
  button.type = 'button';
  button.addEventListener('click', action);
  return button;
}

/** Leaves text that is already right alone, which keeps a selection and saves a layout. */
export function set_text(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The same, for an attribute. */
export function set_attribute(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
