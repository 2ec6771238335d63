/** A small falling-pieces game on cotween. `game_gsap.js` is the same game, line for line. */
import { curve } from 'cotween';

export function create_game({ title, board, popup, banner, pieces, score, log }, scheduler) {
  const one_bounce = curve('M0,0 0.3,0.2 0.6,1 0.8,0.9 1,1');
  let current;

  async function show(screen) {
    scheduler.cancel(screen);
    screen.visible = true;
    await scheduler.to(screen, { y: 0, alpha: 1 }, 0.4, 'back.out(1.7)');
    log.push(`shown ${screen.label}`);
  }

  async function hide(screen) {
    scheduler.cancel(screen);
    await scheduler.to(screen, { y: -300, alpha: 0 }, 0.3, 'back.in(2)');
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
    scheduler.cancel(piece);
    piece.y = -50;
    await scheduler.to(piece, { y: 400 }, 0.7, { delay: index * 0.11, easing: one_bounce });
    piece.scale.set(1.3, 0.7);
    await scheduler.to(piece.scale, { x: 1, y: 1 }, 0.45, 'elastic.out(1.2, 0.4)');
  }

  async function deal() {
    await Promise.all(pieces.map(fall));
    await scheduler.after(0.23, () => log.push('dealt'));
    scheduler.to(pieces[0], { rotation: 0.3 }, 0.21, { repeat: -1, repeat_mode: 'rewind', easing: 'power1.out' });
  }

  async function pop(piece) {
    scheduler.cancel(piece);
    scheduler.cancel(score);
    scheduler.to(score, { shown: (score.points += 10) }, 0.6, 'power2');
    await scheduler.to(piece, { alpha: 0, rotation: 2 }, 0.25, 'Power3.easeIn');
    piece.visible = false;
    log.push(`popped ${piece.label}`);
  }

  function announce() {
    scheduler.cancel(banner);
    banner.visible = true;
    scheduler.to(banner, { alpha: 0 }, 0.2, { delay: 0.7, easing: 'none' });
    scheduler.to(banner, { alpha: 1 }, 0.2, 'sine.inOut');
    scheduler.after(0.93, () => (banner.visible = false));
  }

  async function pause() {
    for (const piece of pieces) scheduler.pause(piece);
    await show(popup);
  }

  async function resume() {
    await hide(popup);
    for (const piece of pieces) scheduler.resume(piece);
  }

  return { menu: () => go_to(title), play: () => go_to(board), deal, pop, announce, pause, resume };
}
