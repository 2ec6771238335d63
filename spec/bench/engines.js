export const ENGINE_TITLES = {
  cotween: 'cotween',
  gsap: 'GSAP',
  anime: 'anime.js',
  tweenjs: 'tween.js',
  hand: 'hand loop',
};

export const PEERS = ['gsap', 'anime', 'tweenjs'];
