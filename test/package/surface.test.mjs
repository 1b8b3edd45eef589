// surface.txt lists all that pages and programs may rely on. Lines may be added, and never taken away.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import ts from 'typescript';
import { options } from '../../scripts/describe/table.mjs';

const RECORD = 'test/package/surface.txt';
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function* entryPoints() {
  const entries = Object.entries(readJson('package.json').exports);
  const program = ts.createProgram(
    entries.flatMap(([, { types }]) => types ?? []),
    { module: ts.ModuleKind.NodeNext, strict: true },
  );
  const checker = program.getTypeChecker();
  for (const [entry, { types }] of entries) {
    yield `entry ${entry}`;
    for (const symbol of types
      ? checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)))
      : []) {
      yield `entry ${entry} exports ${symbol.name}`;
      const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      if (target.flags & ts.SymbolFlags.Function)
        for (const signature of checker.getTypeOfSymbol(target).getCallSignatures())
          yield `${symbol.name}: ${checker.signatureToString(signature, undefined, ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.WriteArrowStyleSignature)}`;
      if (target.flags === ts.SymbolFlags.Interface)
        yield* checker
          .getDeclaredTypeOfSymbol(target)
          .getProperties()
          .map(({ name }) => `${symbol.name}.${name}`);
    }
  }
}

function* elements() {
  for (const {
    declarations: [element],
  } of readJson('custom-elements.json').modules) {
    for (const kind of ['attributes', 'members', 'cssProperties', 'events', 'cssParts', 'cssStates']) {
      yield* element[kind].map(({ name }) => `${element.tagName} ${kind} ${name}`);
    }
  }
  for (const option of options) {
    yield `${option.attribute} defaults to ${option.default}`;
    yield* option.choices.map((choice) => `${option.attribute} takes ${choice}`);
    yield* (option.accepts.match(/from [\d.]+ to \d+/g) ?? []).map(
      (range) => `${option.attribute} runs ${range}`,
    );
  }
}

function* scripts() {
  for (const file of ['retro-media', 'retro-media-scene', 'retro-media-export']) {
    const source = ts.createSourceFile(file, readFileSync(`dist/${file}.js`, 'utf8'), ts.ScriptTarget.Latest);
    for (const { exportClause } of source.statements.filter(ts.isExportDeclaration)) {
      yield* exportClause.elements.map(({ name }) => `dist/${file}.js exports ${name.text}`);
    }
  }
  const glsl = readFileSync('shaders/scene.glsl', 'utf8');
  yield* glsl.match(/^(uniform .*(?=;)|\w+ retro(?!FilterTexels)\w+\(.*\))/gm).map((line) => `glsl ${line}`);
}

test('the public surface is as recorded', () => {
  const present = new Set([...entryPoints(), ...elements(), ...scripts()]);
  const recorded = readFileSync(RECORD, 'utf8').split('\n').filter(Boolean);
  assert.deepEqual(
    recorded.filter((line) => !present.has(line)),
    [],
    'These are gone, which breaks released pages.',
  );
  if (process.env.RETRO_RECORD) return writeFileSync(RECORD, `${[...present].sort().join('\n')}\n`);
  assert.deepEqual(
    [...present].filter((line) => !recorded.includes(line)),
    [],
    'These are new. To keep them for good, run again with RETRO_RECORD=1.',
  );
});
