import { sequence, wait, wait_for } from 'cotween';
import { describe, expect, it } from 'vitest';
import { recording_scheduler } from '../support/schedulers.js';

describe('wait_for', () => {
  it('says what to do with an async function', () => {
    const { scheduler, errors } = recording_scheduler();
    scheduler.start(wait_for(async () => 5));
    expect(errors.map(String)).toEqual([expect.stringContaining('pass the promise itself')]);
  });

  it('keeps a rejection that comes before its turn for the script', async () => {
    const { scheduler, errors } = recording_scheduler();
    const broken = new Error('broken');
    scheduler.start(sequence([wait(1), wait_for(Promise.reject(broken))]));
    for (let frame = 0; frame < 2; frame++) {
      await new Promise(setImmediate);
      scheduler.tick(1);
    }
    expect(errors).toEqual([broken]);
  });
});
