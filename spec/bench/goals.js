// A goal has a label, and `margin(costs)`: 1 or more when it is met, and NaN when a cost that it needs is missing.
// `costs` holds each engine's figure, where lower is better.

import { ENGINE_TITLES, PEERS } from './engines.js';

/** How many times better cotween did than the best peer, or NaN if either was not measured. */
export function peer_ratio(costs) {
  const peers = PEERS.map((peer) => costs[peer]).filter(Number.isFinite);
  return peers.length > 0 ? Math.min(...peers) / costs.cotween : NaN;
}

export const faster = (times) => ({ label: `${times}x`, times, margin: (costs) => peer_ratio(costs) / times });

export const faster_than = (peer, times) => ({
  label: `${times}x ${ENGINE_TITLES[peer]}`,
  margin: (costs) => costs[peer] / costs.cotween / times,
});

export const near_hand_loop = (times) => ({
  label: `within ${times}x of hand`,
  margin: (costs) => (costs.hand * times) / costs.cotween,
});

export const at_most = (limit) => ({
  label: `at most ${limit.toLocaleString('en')}`,
  margin: (costs) => limit / costs.cotween,
});

export const under = (limit) => ({ ...at_most(limit - 1), label: `under ${limit.toLocaleString('en')}` });

export const goals_at = (load, size) => load.goals[size] ?? load.other_goals;

/** 'met', 'short', or '' when there is no goal or too little was measured to tell. */
export function judge(goals, costs) {
  const margins = goals.map((goal) => goal.margin(costs));
  if (margins.some((margin) => margin < 1)) return 'short';
  return margins.length > 0 && margins.every((margin) => margin >= 1) ? 'met' : '';
}
