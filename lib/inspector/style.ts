/** The panel's looks. It lives in a shadow root, so these rules and the page's never meet. */
const STYLE = `
:host { all: initial; display: flex; max-height: inherit; height: 100%; min-width: 0; }
* { box-sizing: border-box; }
[hidden], .rest:empty, .empty:empty { display: none !important; }
ul, p, h2 { margin: 0; padding: 0; list-style: none; }
:focus-visible { outline: 2px solid #8ab8ff; outline-offset: 1px; }
.panel {
  display: flex; flex: 1; flex-direction: column; min-width: 0; overflow: hidden; color-scheme: dark;
  font: 13px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
  color: #e6e9f2; background: #151823; border: 1px solid #2c3247; border-radius: 10px;
}
.bar { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 8px; padding: 8px 12px; background: #1c2030; }
.bar > button:first-child { min-width: 68px; }
.bar label { display: flex; align-items: center; gap: 6px; color: #a3acc4; }
.status { margin-left: auto; color: #a3acc4; white-space: nowrap; }
button, select {
  min-height: 28px; padding: 0 10px; font: inherit; color: #e6e9f2; white-space: nowrap; cursor: pointer;
  background: #272d42; border: 1px solid #3a4260; border-radius: 6px;
}
button:hover, select:hover { background: #343c58; }
.scenes { flex: none; max-height: 220px; overflow: auto; }
.scene { padding: 8px 12px; border-top: 1px solid #262b3d; }
.scene input { display: block; width: 100%; height: 24px; margin: 2px 0; accent-color: #8ab8ff; cursor: pointer; }
.scene .title::before { background: #8ab8ff; }
.moments { display: flex; flex-wrap: wrap; gap: 4px; max-height: 54px; overflow: auto; }
.moments button { min-height: 24px; max-width: 100%; padding: 0 7px; overflow: hidden; font-size: 12px; text-overflow: ellipsis; }
.moments .answer { color: #f7dba0; }
.moments .ahead { color: #a3acc4; background: none; border-style: dashed; }
button[aria-disabled='true'] { opacity: 0.5; cursor: default; }
.tasks { flex: 1 1 auto; min-height: 56px; max-height: 420px; overflow: auto; outline-offset: -2px; }
.task { padding: 8px 12px; border-top: 1px solid #262b3d; }
.children { margin-left: 3px; padding-left: 12px; border-left: 1px solid #3a4260; }
.children li { padding-top: 3px; }
.head, .line { display: flex; align-items: center; gap: 8px; }
.branch > .head { display: none; }
.title, .wait { flex: 1; min-width: 0; }
.title { position: relative; display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 8px; padding-left: 14px; }
.title::before {
  content: ''; position: absolute; top: 6px; left: 0; width: 7px; height: 7px; border-radius: 50%; background: #5fd6a4;
}
[data-state='paused'] > .head .title::before { background: #f2c261; }
.ended > .head { opacity: 0.6; }
.ended > .head .title::before { background: #a3acc4; }
.tags { font-size: 12px; color: #a3acc4; }
.controls { display: flex; align-self: start; gap: 4px; }
.task .controls button:first-child { min-width: 62px; }
.controls button { min-height: 24px; padding: 0 7px; font-size: 12px; }
.wait { font: 12px/1.6 ui-monospace, monospace; color: #b9c8f0; }
.percent { width: 4.5ch; font-size: 12px; text-align: right; white-space: nowrap; color: #a3acc4; }
.percent:empty { display: none; }
progress { flex: none; width: 56px; height: 5px; appearance: none; overflow: hidden; border: 0; border-radius: 3px; }
progress, ::-webkit-progress-bar { background: #2c3247; }
::-webkit-progress-value { background: #8ab8ff; }
::-moz-progress-bar { background: #8ab8ff; }
.note, .rest, .empty { font-size: 12px; color: #a3acc4; }
.remark { font-size: 12px; color: #f7dba0; }
.tasks > .rest, .empty { padding: 8px 12px; border-top: 1px solid #262b3d; }
.reports { flex: none; padding: 6px 12px 8px; background: #1c2030; border-top: 1px solid #2c3247; }
.reports h2 { flex: 1; font-size: 12px; font-weight: 600; color: #a3acc4; }
.reports ul { max-height: 132px; overflow: auto; }
.reports li { margin-top: 4px; padding-left: 8px; font-size: 12px; border-left: 3px solid #8ab8ff; }
.reports .forgotten { color: #f7dba0; border-color: #f2c261; }
@media (pointer: coarse) { button, select, .controls button { min-height: 36px; } }
`;

/** A Content-Security-Policy can block a `<style>` element, but not a constructed sheet. */
export function adopt_style(root: ShadowRoot): void {
  // A document takes only the sheets of its own window, which may be a frame's or a popup's.
  const sheet = new root.ownerDocument.defaultView!.CSSStyleSheet();
  sheet.replaceSync(STYLE);
  root.adoptedStyleSheets = [sheet];
}
