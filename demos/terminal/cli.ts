import { setTimeout as sleep } from 'node:timers/promises';
import { styleText } from 'node:util';
import { Scheduler } from 'cotween';
import { AMBER, CORAL, PAPER, TEAL, VIOLET } from '../shell/palette.js';
import { COLUMNS, ROWS, caption, render, type Run } from './scene.js';
import { landing } from './script.js';

const { stdout } = process;

const STYLES: Record<string, Parameters<typeof styleText>[0]> = {
  [AMBER]: 'yellow',
  [CORAL]: 'red',
  [PAPER]: 'bold',
  [TEAL]: 'cyan',
  [VIOLET]: 'magenta',
};

const plain = ({ text }: Run) => text;
const coloured = ({ text, colour }: Run) => styleText(STYLES[colour] ?? 'dim', text);
const frame = (print: (run: Run) => string) =>
  render()
    .map((row) => `${row.map(print).join('')}\n`)
    .join('');

const scheduler = new Scheduler({ max_dt: 0.25 });
const task = scheduler.start(landing);

/** Redraws in place, in real time. */
async function animate(): Promise<void> {
  const print = stdout.hasColors() ? coloured : plain;
  process.on('exit', () => stdout.write('\x1b[?25h'));
  process.on('SIGINT', () => task.cancel());
  stdout.write(`\x1b[?25l${frame(print)}`);
  for (let last = performance.now(); task.state === 'running';) {
    await sleep(1000 / 30);
    const now = performance.now();
    scheduler.tick((now - last) / 1000);
    last = now;
    stdout.write(`\x1b[${ROWS}A${frame(print)}`);
  }
}

/** A pipe cannot be redrawn, so it gets a still for each line of dialogue, at once. */
function storyboard(): void {
  stdout.on('error', () => process.exit());
  while (task.state === 'running') {
    const { line } = caption;
    const still = frame(plain);
    scheduler.tick(1 / 30);
    if (caption.line !== line || task.state !== 'running') stdout.write(`${still}\n`);
  }
}

if (stdout.isTTY && stdout.columns >= COLUMNS && stdout.rows > ROWS) await animate();
else storyboard();
if (task.state === 'failed') process.exitCode = 1;
