import { fileURLToPath } from 'node:url';
import ts from 'typescript-5.9';
import { expect, it } from 'vitest';
import { KEPT, SHORTENED } from '../../lib/build/names.js';

const lib = fileURLToPath(new URL('../../lib/', import.meta.url));

const ENTRIES = ['index.ts', 'ecs/index.ts', 'inspector/index.ts', 'replay/index.ts'];
/** Its `Recording` is what a save holds. */
const JOURNAL = 'replay/journal.ts';

const is_hidden = (node) =>
  ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier ||
  ts.getJSDocTags(node).some((tag) => tag.tagName.text === 'internal');

/** The names of the members that can be reached from the exports or a save, through the library's own declarations. */
function public_members() {
  const paths = [...ENTRIES, JOURNAL].map((file) => lib + file);
  const program = ts.createProgram(paths, { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const seen = new Set();
  const names = new Set();

  function visit_symbol(symbol) {
    const { declarations = [] } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const node of declarations) if (node.getSourceFile().fileName.startsWith(lib)) visit(node);
  }

  function visit(node) {
    if (seen.has(node) || ts.isBlock(node)) return;
    seen.add(node);
    const is_member = ts.isClassElement(node) || ts.isTypeElement(node) || ts.isObjectLiteralElementLike(node);
    if ((is_member || ts.isParameter(node)) && is_hidden(node)) return;
    if (ts.isFunctionLike(node) && checker.isImplementationOfOverload(node)) return;
    if (is_member && node.name && ts.isIdentifier(node.name)) names.add(node.name.text);
    const target = ts.isTypeReferenceNode(node)
      ? node.typeName
      : ts.isExpressionWithTypeArguments(node) && node.expression;
    const symbol = target && checker.getSymbolAtLocation(target);
    if (symbol) visit_symbol(symbol);
    ts.forEachChild(node, visit);
  }

  const exports_of = (file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(lib + file)));
  ENTRIES.flatMap(exports_of).forEach(visit_symbol);
  visit_symbol(exports_of(JOURNAL).find(({ name }) => name === 'Recording'));
  return [...names];
}

it('the build shortens no name that users read, write or have in a save', () => {
  const names = public_members();
  expect(names).toEqual(expect.arrayContaining(['on_complete', 'pause', 'same_as', 'omitted', 'amount', 'seek']));
  expect(names.filter((name) => SHORTENED.test(name) && !KEPT.test(name))).toEqual([]);
});
