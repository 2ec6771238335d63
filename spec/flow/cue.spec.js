import { all, cue, fork, sequence, unskippable, wait, wait_for } from 'cotween';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { expect_refusal } from '../support/assertions.js';
import { drivers } from '../support/drivers.js';
import { strict_scheduler, timed_log } from '../support/schedulers.js';
import { flush_promises, followed_by, throwing } from '../support/scripts.js';

describe.each(drivers)('cue %s', (_, play) => {
  it('calls its function when it is run, takes no time, and returns undefined', () => {
    const sound = vi.fn(() => 'a handle');
    const coroutine = cue(sound);
    expect(sound).not.toHaveBeenCalled();
    const player = play(followed_by(coroutine, (result) => [result]));
    expect([player.result, sound.mock.calls]).toEqual([[undefined], [[]]]);
  });

  it('does not stop a sequence when its function returns false', () => {
    const sound = vi.fn(() => false);
    const player = play(sequence([cue(sound), wait(1), cue(sound)]));
    player.tick(1);
    expect([player.result, sound.mock.calls.length]).toEqual([true, 2]);
  });

  it('throws the error of its function into the script', () => {
    const error = new Error('no audio');
    const player = play(
      (function* () {
        try {
          yield* cue(throwing(error));
        } catch (caught) {
          return caught;
        }
      })(),
    );
    expect(player.result).toBe(error);
  });
});

describe('cue in a scheduler', () => {
  let scheduler, log, note;
  beforeEach(() => {
    scheduler = strict_scheduler();
    ({ log, note } = timed_log(scheduler));
  });

  const sound = (name) => cue(() => note(name));

  function* steps(...names) {
    for (const name of names) {
      yield* wait(1);
      yield* sound(name);
    }
  }

  it('sounds at its exact time in a long tick', () => {
    scheduler.start(steps('knock', 'creak'));
    scheduler.tick(10);
    expect(log).toEqual(['knock@1', 'creak@2']);
  });

  it('is silent under a skip, in the script, its branches and its forks', () => {
    const task = scheduler.start(function* () {
      yield* steps('knock');
      yield* fork(steps('rain'));
      yield* all([sound('door'), steps('creak', 'slam')]);
    });
    task.skip();
    expect([log, task.state]).toEqual([[], 'done']);
  });

  it('is silent in a scene that is skipped across a wait_for', async () => {
    const task = scheduler.start(function* () {
      yield* steps('knock');
      yield* wait_for(Promise.resolve());
      yield* sound('loaded');
      yield* steps('creak', 'slam');
    });
    task.skip();
    await flush_promises();
    scheduler.tick(1 / 60);
    expect([log, task.state]).toEqual([[], 'done']);
  });

  it('sounds again past the end of skip(seconds)', () => {
    scheduler.start(steps('knock', 'creak', 'slam')).skip(2.5);
    scheduler.tick(1);
    expect(log).toEqual(['slam@0.5']);
  });

  it('sounds in and after an unskippable part', () => {
    scheduler
      .start(sequence([steps('knock'), unskippable(sequence([sound('choose'), wait(1)])), steps('slam')]))
      .skip();
    scheduler.tick(5);
    expect(log).toEqual(['choose@0', 'slam@2']);
  });

  it('sounds in one task while the skip of another is waiting', () => {
    scheduler.start(wait_for(() => {})).skip();
    scheduler.start(steps('bird'));
    scheduler.tick(1);
    expect(log).toEqual(['bird@1']);
  });
});

it('cue refuses what is not a function, at the call', () => {
  expect_refusal(() => cue('halt'), TypeError, ['cue', 'halt']);
});
