import { runInThisContext } from 'node:vm';
import { adapt, is_alive } from 'cotween';
import ts from 'typescript-5.9';
import { describe, expect, it } from 'vitest';

describe.each([false, true])('compiled to ES5, with useDefineForClassFields %s', (useDefineForClassFields) => {
  /** Compiles a declaration of `Kind`, and returns it. */
  function compiled(source) {
    const code = ts.transpile(source, { target: ts.ScriptTarget.ES5, useDefineForClassFields });
    expect(code).not.toMatch(/=>|class \w/);
    return runInThisContext(`(function () { 'use strict'; ${code}; return Kind; })()`);
  }

  it.each([
    'const Kind = (thing) => thing.type === "ghost";',
    'const Kind = ({ type }) => type === "ghost";',
    'const Kind = (thing) => { /* Is this a ghost? Check this. */ return thing.type === "ghost"; };',
    'const Kind = new (class { type = "ghost"; test = (thing) => thing.type === this.type; })().test;',
  ])('adapt takes the predicate %s', (source) => {
    // Rules cannot be removed, so each test has a type of its own.
    const type = `ghost ${source.length} ${useDefineForClassFields}`;
    adapt(compiled(source.replaceAll('"ghost"', `"${type}"`)), { is_alive: () => false });
    expect([is_alive({ type }), is_alive({ type: 'hero' })]).toEqual([false, true]);
  });

  it.each([
    'class Kind {}',
    'class Kind { x = 0; }',
    'class Kind { constructor(public x) {} }',
    'class Kind { constructor(fields) { Object.assign(this, fields); } }',
    'class Kind { constructor(x) {} draw() {} }',
    'class Base {} class Kind extends Base { constructor(x) { super(); } }',
  ])('adapt takes the %s', (source) => {
    const Kind = compiled(source);
    adapt(Kind, { is_alive: () => false });
    expect([is_alive(new Kind()), is_alive({})]).toEqual([false, true]);
  });
});
