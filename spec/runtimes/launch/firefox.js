import { execFileSync, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { find_program } from './find.js';
import { preferences } from './firefox_preferences.js';
import { call_source, read_outcome } from './outcome.js';
import { ISOLATION, open_site, send } from './server.js';
import { within } from './time_limit.js';

const LOBBY_SECONDS = 60;

const page = (script) => `<!doctype html><script type="module">${script}</script>`;

/** Between calls the tab waits here. This page is not isolated and a call's is, so each call gets a new process. */
const LOBBY = page(`await fetch('/next'); location.replace('/call');`);

const call_page = (input) =>
  page(`await fetch('/outcome', { method: 'POST', body: await ${call_source(input)} }); location.replace('/');`);

/** Starts Firefox with a fresh profile. `ended` rejects when it exits. */
async function launch(program, site) {
  const profile = await mkdtemp(join(tmpdir(), 'cotween-firefox-'));
  await writeFile(join(profile, 'user.js'), preferences(site.port));
  const child = spawn(program, ['--headless', '--no-remote', '--profile', profile, site.url], {
    stdio: 'ignore',
    env: {
      ...process.env,
      HOME: profile,
      // Firefox heeds the preference that turns off its remote settings only with this set.
      MOZ_REMOTE_SETTINGS_DEVTOOLS: '1',
      MOZ_CRASHREPORTER_DISABLE: '1',
      // Mesa's EGL draws WebGL with no display. On Debian it takes libegl1 and libgl1-mesa-dri.
      MOZ_WEBGL_FORCE_EGL: '1',
    },
  });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const ended = once(child, 'exit').then(([code, signal]) => {
    throw new Error(`Firefox ended with ${code ?? signal}`);
  });
  const gone = ended.catch(() => process.off('exit', kill));
  return {
    ended,
    async stop() {
      kill();
      await gone;
      await rm(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}

/** Headless Firefox, driven by its own pages, since Playwright cannot drive a stock build. A call may ask for `routes`. */
export async function open(routes) {
  const program = find_program(['firefox-esr', 'firefox'], 'firefox-esr');
  const title = execFileSync(program, ['--version'], { encoding: 'utf8' }).replace('Mozilla', '').trim();
  const events = new EventEmitter();
  let browser;
  let current_page;
  /** Resolves to the lobby's request for its next call, which is answered when there is one. */
  let lobby;

  const site = await open_site({
    ...routes,
    '/': (_, response) => send(response, 'text/html', LOBBY),
    '/next': (_, response) => events.emit('lobby', response),
    '/call': (_, response) => send(response, 'text/html', current_page, ISOLATION),
    async '/outcome'(request, response) {
      events.emit('outcome', await text(request).catch((error) => JSON.stringify({ error: error.message })));
      send(response, 'text/plain', '');
    },
  });

  async function stop() {
    await browser?.stop();
    browser = undefined;
  }

  async function outcome_of_call(limit_seconds) {
    if (!browser) {
      lobby = once(events, 'lobby');
      browser = await launch(program, site);
    }
    const [waiting] = await within(LOBBY_SECONDS, Promise.race([lobby, browser.ended])).catch((error) => {
      throw new Error(`Firefox did not open its page: ${error.message}`);
    });
    lobby = once(events, 'lobby');
    send(waiting, 'text/plain', '');
    const [outcome] = await within(limit_seconds, Promise.race([once(events, 'outcome'), browser.ended]));
    return outcome;
  }

  return {
    title,
    async call(files, input, limit_seconds) {
      site.files = files;
      current_page = call_page(input);
      const outcome = await outcome_of_call(limit_seconds).catch(async (error) => {
        // The tab may be stuck, so the next call starts another browser.
        await stop();
        throw error;
      });
      return read_outcome(outcome);
    },
    async close() {
      await stop();
      site.close();
    },
  };
}
