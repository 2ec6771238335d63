function mix_packed(from, to, t) {
  const channel = (shift) => {
    const start = (from >> shift) & 255;
    return (start + (((to >> shift) & 255) - start) * t + 0.5) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}

/**
 * Completes a peer's driver with what its users write for themselves, in the cheapest way. Besides the methods that
 * loads call, the peer supplies `stop(handle)` and `delayed(spec, on_complete)`, and its `tween` returns a handle.
 * So do `to_point`, `to_alpha` and `to_alpha_later`, which write their property names out as a game does.
 */
export function complete_driver(peer) {
  const handles_by_owner = new Map();

  return {
    ...peer,
    script: peer.chain,

    clear() {
      handles_by_owner.clear();
      peer.clear();
    },

    vector: ({ target, key, to, duration, ease }) => peer.props({ target: target[key], to, duration, ease }),

    value({ from, to, duration, ease, set }) {
      const target = { value: from };
      peer.on_step({ target, key: 'value', to, duration, ease }, () => set(target.value));
    },

    // No peer mixes packed colours. One tweened number is cheaper than three channels, or a colour string.
    colour({ target, from, to, duration, ease }) {
      const mix = { value: 0 };
      peer.on_step({ target: mix, key: 'value', to: 1, duration, ease }, () => {
        target.tint = mix_packed(from, to, mix.value);
      });
    },

    // gsap.killTweensOf and anime's utils.remove search every live tween on each call. Keeping handles is far faster.
    owned(spec, owner) {
      const handle = peer.tween(spec);
      if (handles_by_owner.has(owner)) handles_by_owner.get(owner).push(handle);
      else handles_by_owner.set(owner, [handle]);
    },

    cancel(owner) {
      for (const handle of handles_by_owner.get(owner)) peer.stop(handle);
      handles_by_owner.delete(owner);
    },

    cancel_piece({ handle, second_handle }) {
      if (handle) peer.stop(handle);
      if (second_handle) peer.stop(second_handle);
    },

    slide(spec, { x, y }) {
      spec.handle = peer.to_point(spec.piece, x, y, spec);
    },

    // The scale is an object of its own, and so gets a tween of its own.
    pop(spec, { scale_x, scale_y, alpha }) {
      spec.handle = peer.to_point(spec.piece.scale, scale_x, scale_y, spec);
      spec.second_handle = peer.to_alpha(spec.piece, alpha, spec);
    },

    fade(spec, { alpha }) {
      spec.handle = peer.to_alpha_later(spec.piece, alpha, spec);
    },

    // The tweens differ in property, easing and duration, which rules out one tween with many targets.
    group(specs, _gap, on_end) {
      let playing = specs.length;
      const on_complete = () => {
        if (--playing === 0) on_end();
      };
      for (const spec of specs) peer.delayed(spec, on_complete);
    },
  };
}
