export const ENGINE_TITLES = {
  cotween: 'cotween',
  gsap: 'GSAP',
  anime: 'anime.js',
  tweenjs: 'tween.js',
  gsap_kill: 'GSAP kill',
  hand: 'hand loop',
};

/** Each is used in its cheapest way. `gsap_kill` is GSAP as games call it, and does not count as the fastest peer. */
export const PEERS = ['gsap', 'anime', 'tweenjs'];
