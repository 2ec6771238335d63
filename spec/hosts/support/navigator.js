// PixiJS and Phaser read this as they load, and Node 20 has none.
globalThis.navigator ??= { userAgent: '', appVersion: '' };
