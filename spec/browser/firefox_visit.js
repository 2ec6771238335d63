/** Runs in Firefox. It opens a page of the gallery in a frame as wide as a phone, and reports what it sees there. */
const PATIENCE_MS = 40_000;

const next_frame = (view) => new Promise((resolve) => view.requestAnimationFrame(resolve));
const label_of = (button) => button.firstElementChild.textContent;

/** Says whether the condition came true in time, and before any fault. */
async function comes_true(view, condition) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!condition()) {
    if (view.faults.length > 0 || performance.now() > deadline) return false;
    await next_frame(view);
  }
  return true;
}

async function press(view, button) {
  button.click();
  await next_frame(view);
  await next_frame(view);
}

const STEPS = {
  async play(view, page) {
    const stage = page.querySelector('.stage, .hero');
    stage.scrollIntoView();
    // It is read in the frame that draws it, since WebGL keeps no picture after that.
    const look = () =>
      [...stage.querySelectorAll('canvas')].map((each) => each.toDataURL()).join() || stage.textContent;
    const looks = new Set();
    const moves = await comes_true(view, () => looks.add(look()).size > 3);
    const pressed = [];
    for (const button of page.querySelectorAll('.controls button, .actions button')) {
      pressed.push(label_of(button));
      await press(view, button);
    }
    return { moves, pressed };
  },

  async save_and_load(view, page) {
    const buttons = (selector) => [...page.querySelectorAll(`${selector} button`)];
    const text = (selector) => page.querySelector(selector)?.textContent;
    async function press_all(...labels) {
      for (const label of labels)
        await press(
          view,
          buttons('.column').find((each) => label_of(each) === label),
        );
    }
    await press_all('Skip', 'Save', 'Shout', 'Skip');
    const ending = text('.ending:not([hidden]) h2');
    await press_all('Inspect', 'Load');
    const scene = page.querySelector('.cotween-inspector').shadowRoot.querySelector('.scene b').textContent;
    return { ending, hint: text('.hint'), choices: buttons('.choices').map(label_of), scene };
  },

  read: (_, page) => ({
    focus: page.activeElement.textContent,
    cut_off: [...page.querySelectorAll('table')].filter((table) => table.scrollWidth > table.clientWidth).length,
  }),
};

export default async function visit({ path, steps }) {
  localStorage.clear();
  const frame = Object.assign(document.createElement('iframe'), { src: `/gallery/${path}`, width: 390, height: 640 });
  await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve));
  const { contentWindow: view, contentDocument: page } = frame;
  const is_ready = await comes_true(view, () => page.body.dataset.ready);
  if (!is_ready) throw new Error(`The page did not start: ${view.faults.join('; ')}`);
  const seen = await STEPS[steps](view, page);
  const { scrollWidth, clientWidth } = page.documentElement;
  return { ...seen, faults: [...view.faults], overflow: scrollWidth - clientWidth };
}
