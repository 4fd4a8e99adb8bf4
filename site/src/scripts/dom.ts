/** An element that the page is known to have. */
export function find<T extends Element = HTMLElement>(selector: string, within: ParentNode = document): T {
  const found = within.querySelector<T>(selector);
  if (!found) throw new Error(`The page lacks ${selector}`);
  return found;
}

/** Children that are strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A fresh copy of what a <template> holds. */
export const fromTemplate = (selector: string): HTMLElement =>
  find('*', find<HTMLTemplateElement>(selector).content).cloneNode(true) as HTMLElement;

/** Shows the parts of the page that are marked `data-when` with one of these names, and hides the rest. */
export function showOnly(...states: (string | false)[]): void {
  for (const part of document.querySelectorAll<HTMLElement>('[data-when]')) {
    part.hidden = !states.includes(part.dataset.when ?? '');
  }
}
