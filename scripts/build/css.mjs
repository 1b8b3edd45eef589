import { transform } from 'esbuild';

/** Imports a style sheet as a string. */
export const css = () => ({
  name: 'css',
  async transform(source, id) {
    if (!id.endsWith('.css')) return null;
    const { code } = await transform(source, { loader: 'css', minify: true });
    return `export default ${JSON.stringify(code.trim())};`;
  },
});
