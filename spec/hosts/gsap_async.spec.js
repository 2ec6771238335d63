/** Async code does in cotween what it does in GSAP, but for the differences that the migration page states. */
import { gsap } from 'gsap/gsap-core.js';
import { expect, it } from 'vitest';
import { NO_TIMEOUT, check_async_property } from '../properties/programs/check.js';
import { async_programs, play } from './support/async_programs.js';
import { expect_same_film, film_gsap, film_ours, gsap_ticker, strict_scheduler } from './support/twins.js';

function in_gsap() {
  const [tick, root] = [gsap_ticker(), gsap.globalTimeline];
  let has_killed = false;
  function kill(owner) {
    has_killed = true;
    gsap.killTweensOf(owner);
  }
  return {
    to: (obj, { targets, duration, delay, overwrite }, now, on_complete) =>
      gsap.to(obj, {
        ...targets,
        duration,
        delay,
        overwrite: overwrite ?? false,
        ease: 'none',
        lazy: false,
        onComplete: on_complete,
        onInterrupt: () => (has_killed = true),
        data: { targets, overwrite, called: now, begins: now + delay, ends: now + delay + duration },
      }),
    after(seconds, call, now) {
      const delayed = gsap.delayedCall(seconds, call);
      delayed.data = { called: now, begins: now + seconds, ends: now + seconds };
      return delayed;
    },
    kill,
    destroy(obj) {
      obj.destroyed = true;
      kill(obj);
    },
    is_busy: () => gsap.globalTimeline.getChildren().length > 0,
    tick(dt) {
      has_killed = false;
      tick(dt);
      // A kill in a callback may put off the rest of GSAP's frame, as the page says.
      while (has_killed) {
        has_killed = false;
        root.render(root.totalTime(), false, true);
      }
    },
  };
}

function in_cotween() {
  const scheduler = strict_scheduler();
  return {
    to: (obj, { targets, duration, delay, overwrite }, _, on_complete) =>
      scheduler.to(obj, targets, duration, { delay, overwrite, on_complete }),
    after: (seconds, call) => scheduler.after(seconds, call),
    kill: (owner) => scheduler.cancel(owner),
    destroy: (obj) => (obj.destroyed = true),
    is_busy: () => scheduler.size > 0,
    tick: (dt) => scheduler.tick(dt),
  };
}

/** Whether a new tween would meet something older in a way that the page's Timing table lists. */
function meets_a_difference(obj, { targets, delay, duration, overwrite }, now) {
  const fresh = { overwrite, begins: now + delay, ends: now + delay + duration };
  // Of two that end at one instant, GSAP calls back the older first, and cotween the one that began to move first.
  const ends_out_of_turn = ({ data: older }) =>
    older.ends === fresh.ends && older.begins >= fresh.begins && older.begins > older.called;
  if (gsap.globalTimeline.getChildren().some(ends_out_of_turn)) return true;
  return (
    overwrite !== true &&
    gsap.getTweensOf(obj).some(({ data: older }) => {
      if (!Object.keys(targets).some((key) => key in older.targets)) return false;
      // A hook may come before a delay that ends at its instant.
      const is_overtaken = older.begins > fresh.begins || (older.begins === now && older.called < now && !delay);
      const [first, second] = is_overtaken ? [fresh, older] : [older, fresh];
      const both_write = first.ends > second.begins && second.overwrite !== 'auto';
      return both_write || (is_overtaken && older.called < now);
    })
  );
}

it('the same awaits go on at the same times, and the values at rest agree', NO_TIMEOUT, () =>
  check_async_property(async_programs, async (program) => {
    const left_out = new Set();
    const theirs = await play(
      program,
      in_gsap(),
      (place, ...tween) => !(meets_a_difference(...tween) && left_out.add(place)),
    );
    const ours = await play(program, in_cotween(), (place) => !left_out.has(place));
    expect(ours.events).toEqual(theirs.events);
    expect(ours.values).toEqual(theirs.values.map((pair) => pair.map((value) => expect.closeTo(value, 2))));
  }),
);

it.each([true, 'auto', false])('a delayed show that interrupts a hide, with overwrite: %s', async (overwrite) => {
  const theirs = await film_gsap((panel) => {
    gsap.to(panel, { x: -1, duration: 0.875, ease: 'none', onComplete: () => (panel.y = -1) });
    return () => gsap.to(panel, { x: 0, duration: 0.5, ease: 'none', delay: 0.625, overwrite });
  });
  const ours = await film_ours((panel, scheduler) => {
    scheduler.to(panel, { x: -1 }, 0.875, { on_complete: () => (panel.y = -1) });
    return () => scheduler.to(panel, { x: 0 }, 0.5, { delay: 0.625, overwrite });
  });
  expect_same_film(ours, theirs);
  expect(ours.at(-1).y).toBe(overwrite === true ? 0 : -1);
});
