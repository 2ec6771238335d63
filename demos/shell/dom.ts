/** Makes an element. Strings among the children become text. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** Sets text only if it differs, so that it is cheap on every frame and quiet in a live region. */
export function set_text(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
