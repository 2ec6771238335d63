import { gsap } from 'gsap/gsap-core.js';
import * as with_handles from './gsap.js';

export { native_easing } from './gsap.js';

/** GSAP as games call it: they keep no handles, and kill a piece's tweens by the piece. Its scale is a target of its own. */
export const create_driver = () => ({
  ...with_handles.create_driver(),
  cancel_piece({ piece, move }) {
    gsap.killTweensOf(move === 'pop' ? [piece, piece.scale] : piece);
  },
});
