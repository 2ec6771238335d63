// A goal has a label, and `margin(costs)`: 1 or more when it is met, and NaN when a cost that it needs is missing.
// `costs` holds each engine's figure, where lower is better.

import { ENGINE_TITLES, PEERS } from './engines.js';

/** How many times better cotween did than the best peer, or NaN if either was not measured. */
export function peer_ratio(costs) {
  const peers = PEERS.map((peer) => costs[peer]).filter(Number.isFinite);
  return peers.length > 0 ? Math.min(...peers) / costs.cotween : NaN;
}

export const faster = (times) => ({ label: `${times}x`, margin: (costs) => peer_ratio(costs) / times });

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

/** A goal that is the same in every runtime. */
export const everywhere = (goal) => ({ ...goal, is_everywhere: true });

/** The goals at 1,000 of the loads that make a real game's calls. */
export const GAME_GOALS = { board: [faster(2)], fade: [faster_than('gsap', 1.5)] };

/** A load lists its goals for V8. Elsewhere it has one in their place, and only at 1,000. */
export function goals_at(load, size, runtime) {
  const goals = load.goals[size] ?? load.other_goals;
  if (runtime === 'node' || runtime === 'chromium' || goals.every((goal) => goal.is_everywhere)) return goals;
  return size === 1000 ? [load.goal_beyond_v8] : [];
}

/** 'met', 'short', or '' when there is no goal or too little was measured to tell. */
export function judge(goals, costs) {
  if (goals.some((goal) => goal.margin(costs) < 1)) return 'short';
  return goals.length > 0 && goals.every((goal) => goal.margin(costs) >= 1) ? 'met' : '';
}
