/** Where the reader left a page: how far down, and the index of the link that had the focus. */
interface Place {
  top: number;
  link: number;
}

function is_in_view(element: Element): boolean {
  const { top } = element.getBoundingClientRect();
  return top >= 0 && top < innerHeight;
}

/** Has Tab go on from this element. */
function focus_on(element: HTMLElement | undefined): void {
  if (element && !element.matches('a')) element.tabIndex = -1;
  element?.focus({ preventScroll: true });
}

/**
 * Takes the window and the focus to the place that was left, or else to the address's heading. The browser looked for
 * both before the article was there.
 */
export function keep_place(article: HTMLElement): void {
  const links: HTMLElement[] = [...article.querySelectorAll('a')];
  const left: Place | null = history.state;
  const heading = document.getElementById(location.hash.slice(1));
  if (left) {
    scrollTo(0, left.top);
    const blocks = article.querySelectorAll<HTMLElement>('h1, h2, h3, h4, p, li, td, pre');
    if (left.top > 0 || links[left.link]) {
      focus_on([links[left.link], ...blocks].find((element) => element && is_in_view(element)));
    }
  } else if (heading) {
    heading.scrollIntoView();
    focus_on(heading);
  }

  function note_place(): void {
    const place: Place = { top: scrollY, link: links.findIndex((link) => link === document.activeElement) };
    history.replaceState(place, '');
  }
  for (const name of ['click', 'scrollend']) addEventListener(name, note_place);
}
