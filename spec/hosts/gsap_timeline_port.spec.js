/** The Timelines section of the migration page: its two listings as printed, and its table row by row. */
import { Timeline } from 'cotween';
import { gsap } from 'gsap/gsap-core.js';
import { expect, it, vi } from 'vitest';
import { import_recipe } from '../docs/sandbox.js';
import {
  at,
  expect_same_film,
  film_gsap,
  film_ours,
  gsap_ticker,
  roughly,
  rows_under,
  settle,
} from './support/twins.js';

// The listing gets the GSAP whose time these tests keep.
vi.mock('gsap', () => import('gsap/gsap-core.js'));

const { gsap_menu } = await import_recipe('docs/migrating.md', 'function gsap_menu');
const { cotween_menu, scheduler: menu_scheduler } = await import_recipe('docs/migrating.md', 'function cotween_menu');

/** Each frame of a menu, with the events so far. `presses` has the method to call before some of the frames. */
async function film_menu(make_menu, tick, presses) {
  const [panel, items, events] = [{ y: -200 }, [0, 0, 0, 0].map((alpha) => ({ alpha })), []];
  const menu = make_menu(panel, items, (event) => events.push(event));
  const frames = [];
  for (let frame = 0; frame < 80; frame++) {
    if (presses[frame]) void menu[presses[frame]]();
    await settle();
    tick(1 / 16);
    await settle();
    frames.push({ y: panel.y, alphas: items.map(({ alpha }) => alpha), events: events.join(' ') });
  }
  menu.kill();
  return frames;
}

const both_menus = async (presses) => [
  await film_menu(gsap_menu, gsap_ticker(), presses),
  await film_menu(cotween_menu, (dt) => menu_scheduler.tick(dt), presses),
];

const OPENS = 'whoosh click thud opened';

it.each([
  ['awaited', { 2: 'open' }, `${OPENS} awaited`],
  ['awaited twice', { 0: 'open', 6: 'open' }, `${OPENS} awaited awaited`],
  ['paused', { 0: 'open', 7: 'pause' }, 'whoosh click'],
  ['paused and resumed', { 0: 'open', 7: 'pause', 20: 'resume' }, `${OPENS} awaited`],
  ['paused and opened', { 0: 'open', 7: 'pause', 20: 'open' }, `${OPENS} awaited awaited`],
  ['reversed at its end', { 0: 'open', 30: 'close' }, `${OPENS} awaited click closed`],
  ['reversed twice on its way', { 0: 'open', 10: 'close', 12: 'close' }, 'whoosh click click closed awaited'],
  ['reversed while paused', { 0: 'open', 10: 'pause', 14: 'close' }, 'whoosh click click closed awaited'],
  [
    'reversed, paused and resumed',
    { 0: 'open', 30: 'close', 35: 'pause', 40: 'resume' },
    `${OPENS} awaited click closed`,
  ],
  ['opened as it closes', { 0: 'open', 10: 'close', 13: 'open' }, `${OPENS} awaited awaited`],
  ['opened once closed', { 0: 'open', 20: 'close', 45: 'open' }, `${OPENS} awaited click closed ${OPENS} awaited`],
  ['restarted on its way', { 0: 'open', 10: 'restart' }, `whoosh click ${OPENS} awaited`],
  ['restarted at its end', { 0: 'open', 30: 'restart' }, `${OPENS} awaited ${OPENS}`],
  ['restarted while paused', { 0: 'open', 10: 'pause', 15: 'restart' }, `whoosh click ${OPENS} awaited`],
  ['restarted as it closes', { 0: 'open', 30: 'close', 35: 'restart' }, `${OPENS} awaited ${OPENS}`],
  ['killed', { 0: 'open', 10: 'kill' }, 'whoosh click'],
  ['killed and restarted', { 0: 'restart', 10: 'kill', 20: 'restart' }, `whoosh click ${OPENS}`],
])('the two menus are the same when %s', async (_, presses, events) => {
  const [theirs, ours] = await both_menus(presses);
  expect_same_film(ours, theirs);
  expect(ours.at(-1).events).toBe(events);
});

const LINEAR = { duration: 1, ease: 'none' };
const their_timeline = (vars) => gsap.timeline({ defaults: LINEAR, ...vars });
const last_events = async (presses) => (await both_menus(presses)).map((frames) => frames.at(-1).events);

/** The object at one time: in GSAP, then in cotween. */
const both_at = async (seconds, theirs, ours) => [
  at(await film_gsap(theirs), seconds),
  at(await film_ours(ours), seconds),
];
const both_x = async (...scenes) => (await both_at(...scenes)).map(({ x }) => x);

const ROWS = {
  'A position is a percentage, an unknown label or before 0'() {
    for (const position of ['<50%', 'nowhere', '-=5']) {
      const obj = { x: 0, y: 0 };
      expect(their_timeline().to(obj, { x: 1 }).to(obj, { y: 1 }, position).duration()).toBeGreaterThan(1);
      expect(() => new Timeline().add(obj, 'x', 1, 1).add(obj, 'y', 1, 1, { at: position })).toThrow(/Timeline/i);
    }
  },
  'A label is past the end'() {
    expect([gsap.timeline().addLabel('late', 2).duration(), new Timeline().label('late', 2).length]).toEqual([0, 2]);
  },
  async 'Something is added at the end, after an endless repeat'() {
    const endless = (obj) => new Timeline().to(obj, { x: 5 }, 1, { repeat: -1 });
    expect_same_film(
      await film_ours((obj, scheduler) => void scheduler.start(endless(obj).to(obj, { y: 5 }, 1, { at: '>' }).play())),
      await film_gsap((obj) => void their_timeline().to(obj, { x: 5, repeat: -1 }).to(obj, { y: 5 })),
    );
    expect(() => endless({ x: 0 }).to({ y: 0 }, { y: 5 }, 1)).toThrow(/endless/);
  },
  "A timeline with an endless entry is repeated, or followed with `'>'`"() {
    const obj = { x: 0, y: 0 };
    const child = their_timeline({ repeat: 1 }).to(obj, { x: 5, repeat: -1 });
    expect(their_timeline().add(child).to(obj, { y: 5 }, '>').recent().startTime()).toBeGreaterThan(1e9);
    const endless = new Timeline().to(obj, { x: 5 }, 1, { repeat: -1 });
    expect(() => new Timeline().add(endless, { repeat: 2 })).toThrow(/endless/);
    expect(() => new Timeline().add(endless).to(obj, { y: 5 }, 1, { at: '>' })).toThrow(/endless/);
  },
  'A child with no length and no rest repeats for ever'() {
    expect(
      their_timeline()
        .add(their_timeline({ repeat: -1 }))
        .duration(),
    ).toBeGreaterThan(1e9);
    expect(new Timeline().add(new Timeline(), { repeat: -1 }).length).toBe(0);
  },
  async 'Two entries overlap on a property. One in a repeating child lasts until the child ends.'() {
    const plain = await both_x(
      3,
      (obj) => void their_timeline().to(obj, { x: 8, duration: 4 }).to(obj, { x: -1 }, 1),
      (obj, scheduler) =>
        void scheduler.start(new Timeline().to(obj, { x: 8 }, 4).to(obj, { x: -1 }, 1, { at: 1 }).play()),
    );
    expect(plain).toEqual([6, -1]);
    const in_a_rest = await both_x(
      3.5,
      (obj) =>
        void their_timeline()
          .add(their_timeline({ repeat: 1, repeatDelay: 2 }).to(obj, { x: 8 }))
          .to(obj, { x: -1 }, 1.5),
      (obj, scheduler) => {
        const timeline = new Timeline().add(new Timeline().to(obj, { x: 8 }, 1), { repeat: 2, repeat_delay: 2 });
        scheduler.start(timeline.to(obj, { x: -1 }, 1, { at: 1.5 }).play());
      },
    );
    expect(in_a_rest).toEqual([4, -1]);
  },
  "A child's entry follows another of its property, but the child starts before that other"() {
    const [theirs, ours] = [{ x: 0 }, { x: 0 }];
    their_timeline()
      .add(their_timeline().to(theirs, { x: 2 }, 3))
      .to(theirs, { x: 1 }, 1)
      .seek(4);
    new Timeline()
      .add(new Timeline().to(ours, { x: 2 }, 1, { at: 3 }))
      .to(ours, { x: 1 }, 1, { at: 1 })
      .seek(4);
    expect([theirs.x, ours.x]).toEqual([1, 2]);
  },
  async 'The game sets a property before the playhead reaches its entry'() {
    const halves = await both_x(
      1.5,
      (obj) => {
        their_timeline().to(obj, { x: 8 }, 1);
        return () => (obj.x = 4);
      },
      (obj, scheduler) => {
        scheduler.start(new Timeline().to(obj, { x: 8 }, 1, { at: 1 }).play());
        return () => (obj.x = 4);
      },
    );
    expect(halves).toEqual([6, 4]);
  },
  async 'A repeating play has a call at 0, and a frame falls just as it restarts'() {
    const call = () => {};
    const seams = await both_x(
      1,
      (obj) => void their_timeline({ repeat: 1 }).call(call).to(obj, { x: 8 }),
      (obj, scheduler) => void scheduler.start(new Timeline().call(call).to(obj, { x: 8 }, 1).play({ repeat: 2 })),
    );
    expect(seams).toEqual([8, 0]);
  },
  async 'An entry is played backwards'() {
    const states = await both_at(
      2,
      (obj) =>
        void their_timeline()
          .to(obj, { x: 8, onUpdate: () => (obj.y = 1), onReverseComplete: () => obj.z++ })
          .reverse(1),
      (obj, scheduler) => {
        const hooks = { on_start: () => obj.z++, on_step: () => (obj.y = 1), on_complete: () => obj.z++ };
        scheduler.start(new Timeline().to(obj, { x: 8 }, 1, hooks).seek(1).reverse().play());
      },
    );
    expect(states).toEqual(
      roughly([
        { x: 0, y: 1, z: 1 },
        { x: 0, y: 0, z: 0 },
      ]),
    );
  },
  '`progress` is set'() {
    const [theirs, ours] = [vi.fn(), vi.fn()];
    their_timeline().to({ x: 0 }, { x: 1, onComplete: theirs }).call(theirs, [], 0.5).progress(1);
    new Timeline().to({ x: 0 }, { x: 1 }, 1, { on_complete: ours }).call(ours, 0.5).progress = 1;
    expect([theirs.mock.calls.length, ours.mock.calls.length]).toEqual([2, 0]);
  },
  async 'It is played towards the end that it is at'() {
    expect(await last_events({ 0: 'restart', 30: 'open' })).toEqual([`${OPENS} awaited`, `${OPENS} opened awaited`]);
  },
  async 'It is restarted after a kill'() {
    const events = await last_events({ 0: 'open', 2: 'kill', 10: 'restart' });
    expect(events).toEqual([`whoosh ${OPENS} awaited`, `whoosh ${OPENS}`]);
  },
};

it.each(Object.entries(ROWS))('%s', (_, check) => check());

it('every row has a test', () => {
  expect(Object.keys(ROWS)).toEqual(rows_under('Timelines'));
});
