import { expect, test } from 'vitest';
import { NO_TIMEOUT } from './programs/check.js';
import { check_frame_rates } from './programs/frame_rate.js';

test('frame rate does not change the story', NO_TIMEOUT, () => {
  expect(check_frame_rates()).toBeGreaterThan(0);
});
