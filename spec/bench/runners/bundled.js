import { bundle, open_runtime } from '../../runtimes/launch/index.js';
import { driver_name } from '../loads/index.js';

const case_source = (load, engine) => `
  import { load_named } from './loads/index.js';
  import { measure } from './measures/${load.measure}.js';
  import * as driver from './drivers/${driver_name(load, engine)}.js';
  export default ({ name, options }) => measure(load_named(name), driver, options);`;

/** Runs each case as a bundle, in a fresh process of Chromium, JavaScriptCore or Firefox. `run` resolves to the cost. */
export async function open_runner(name) {
  const runtime = await open_runtime(name);
  const bundles = new Map();

  return {
    name,
    title: runtime.title,
    async run(load, engine, options, limit_seconds) {
      const source = case_source(load, engine);
      // These take long to bundle, so they are left out unless the load imports them.
      const external = ['pixi.js', 'three'].filter((library) => library !== load.library);
      const key = source + external.join();
      if (!bundles.has(key)) bundles.set(key, await bundle(source, new URL('..', import.meta.url), { external }));
      const cost = await runtime.call(bundles.get(key), { name: load.name, options }, limit_seconds);
      if (!Number.isFinite(cost)) throw new Error(`Expected a figure, but the case gave ${cost}`);
      return cost;
    },
    close: () => runtime.close(),
  };
}
