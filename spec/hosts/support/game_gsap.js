/** A small falling-pieces game on GSAP. `game_cotween.js` is the same game, line for line. */
import { CustomEase } from 'gsap/CustomEase.js';
import { gsap } from 'gsap/gsap-core.js';

CustomEase.register(gsap);

export function create_game({ title, board, popup, banner, pieces, score, log }) {
  const one_bounce = CustomEase.create('one_bounce', 'M0,0 0.3,0.2 0.6,1 0.8,0.9 1,1', { precision: 2 });
  let current;

  async function show(screen) {
    gsap.killTweensOf(screen);
    screen.visible = true;
    await gsap.to(screen, { y: 0, alpha: 1, duration: 0.4, ease: 'back.out(1.7)' });
    log.push(`shown ${screen.label}`);
  }

  async function hide(screen) {
    gsap.killTweensOf(screen);
    await gsap.to(screen, { y: -300, alpha: 0, duration: 0.3, ease: 'back.in(2)' });
    screen.visible = false;
    log.push(`hidden ${screen.label}`);
  }

  async function go_to(screen) {
    const previous = current;
    current = screen;
    if (previous) await hide(previous);
    if (current === screen) await show(screen);
  }

  async function fall(piece, index) {
    gsap.killTweensOf(piece);
    piece.y = -50;
    await gsap.to(piece, { y: 400, duration: 0.7, delay: index * 0.11, ease: one_bounce });
    piece.scale.set(1.3, 0.7);
    await gsap.to(piece.scale, { x: 1, y: 1, duration: 0.45, ease: 'elastic.out(1.2, 0.4)' });
  }

  async function deal() {
    await Promise.all(pieces.map(fall));
    await gsap.delayedCall(0.23, () => log.push('dealt'));
    gsap.to(pieces[0], { rotation: 0.3, duration: 0.21, repeat: -1, yoyo: true, ease: 'power1.out' });
  }

  async function pop(piece) {
    gsap.killTweensOf(piece);
    gsap.killTweensOf(score);
    gsap.to(score, { shown: (score.points += 10), duration: 0.6, ease: 'power2' });
    await gsap.to(piece, { alpha: 0, rotation: 2, duration: 0.25, ease: 'Power3.easeIn' });
    piece.visible = false;
    log.push(`popped ${piece.label}`);
  }

  function announce() {
    gsap.killTweensOf(banner);
    banner.visible = true;
    gsap.to(banner, { alpha: 0, duration: 0.2, delay: 0.7, ease: 'none' });
    gsap.to(banner, { alpha: 1, duration: 0.2, ease: 'sine.inOut' });
    gsap.delayedCall(0.93, () => (banner.visible = false));
  }

  async function pause() {
    for (const piece of pieces) for (const tween of gsap.getTweensOf(piece)) tween.pause();
    await show(popup);
  }

  async function resume() {
    await hide(popup);
    for (const piece of pieces) for (const tween of gsap.getTweensOf(piece)) tween.resume();
  }

  return { menu: () => go_to(title), play: () => go_to(board), deal, pop, announce, pause, resume };
}
