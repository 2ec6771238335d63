// Redraws docs/easings.svg from the built package, so run `npm run build` first.
import { writeFileSync } from 'node:fs';
import { EASING_FUNCTIONS } from 'cotween';
import { draw_easings } from './easing_plots.js';

writeFileSync(new URL('../../docs/easings.svg', import.meta.url), draw_easings(EASING_FUNCTIONS));
