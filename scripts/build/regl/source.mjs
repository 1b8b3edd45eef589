const ID = '\0regl';

/** A plugin that answers `import … from 'regl'` with the module that this factory function's text makes. */
export const providing = (factory) => ({
  name: 'regl',
  resolveId: (source) => (source === 'regl' ? ID : null),
  load: async (id) => (id === ID ? `export default (${await factory()})();` : null),
});

/** Replaces each text, and fails the build if regl no longer has it exactly once. */
export function edit(source, edits) {
  return edits.reduce((text, [before, after]) => {
    if (text.split(before).length !== 2)
      throw new Error(`regl has changed: "${before.slice(0, 80)}" is not there once.`);
    return text.replace(before, () => after);
  }, source);
}

/** A function's whole declaration, found by its indentation. */
export function functionSource(source, name) {
  const found = new RegExp(`^( *)function ${name} \\(.*?^\\1\\}`, 'ms').exec(source);
  if (!found) throw new Error(`regl has changed: it has no function ${name}.`);
  return found[0];
}
