const control_of = ({ target }: Event) => (target as Element).closest('button, a') ?? target;

/** Keeps one gesture from working two controls, when the first gives way to the second. */
export function ignore_stray_presses(): void {
  let first: EventTarget | null = null;
  // A double click belongs to whatever its first click landed on.
  const on_press = (event: MouseEvent) => {
    if (event.type === 'mousedown' && event.detail === 1) first = control_of(event);
    if (event.detail < 2 || control_of(event) === first) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('mousedown', on_press, true);
  addEventListener('click', on_press, true);
  // A held Enter would press each button that takes the focus, over and over.
  addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && event.preventDefault());
}
