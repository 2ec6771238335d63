/** The colours of theme.css, for drawing. */
export const INK = '#110f1d';
export const PANEL = '#1a172b';
export const LINE = '#302b4a';
export const MUTED = '#a7a1c2';
export const PAPER = '#f7f1e8';
export const AMBER = '#ffc15e';
export const CORAL = '#ff7a7a';
export const TEAL = '#5fe0c8';
export const VIOLET = '#b49cff';

export const SANS = '"Bricolage Grotesque", system-ui, sans-serif';
export const MONO = '"JetBrains Mono", ui-monospace, monospace';
