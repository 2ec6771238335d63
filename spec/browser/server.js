import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** Runs the server that `npm start` runs, on a free port, and tells the specs where it is. */
export default async function serve(project) {
  const server = spawn(process.execPath, [fileURLToPath(new URL('../../demos/serve.js', import.meta.url))], {
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(server.stdout)) {
    const [url] = /http:\S+/.exec(line) ?? [];
    if (!url) continue;
    project.provide('gallery', url);
    return () => void server.kill();
  }
  throw new Error('demos/serve.js ended without printing its address');
}
