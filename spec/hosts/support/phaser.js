/** Starts a headless game, and gives its scene. */
export const boot_scene = (Phaser) =>
  new Promise((resolve) => {
    const config = { type: Phaser.HEADLESS, banner: false, audio: { noAudio: true } };
    new Phaser.Game({
      ...config,
      scene: {
        create() {
          resolve(this);
        },
      },
    });
  });
