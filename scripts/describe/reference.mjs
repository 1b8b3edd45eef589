// Keeps the generated parts of the manual in step with the options table. With --check it only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { strips } from '../pictures/option-strips.mjs';
import { options } from './table.mjs';

const nameOf = ({ attribute }) =>
  attribute in strips ? `[\`${attribute}\`](gallery.md#${attribute})` : `\`${attribute}\``;

const tableOf = (rows) =>
  [
    '| Option | Takes | Default | Meaning |',
    '| --- | --- | --- | --- |',
    ...rows.map(
      (option) => `| ${nameOf(option)} | ${option.accepts} | \`${option.default}\` | ${option.description} |`,
    ),
  ].join('\n');

const picturesOf = (rows) =>
  rows
    .filter(({ attribute }) => attribute in strips)
    .map(
      ({ attribute }) => `### ${attribute}\n\n![Values of ${attribute}](pictures/options/${attribute}.png)`,
    )
    .join('\n\n');

for (const [page, describe] of [
  ['docs/options.md', tableOf],
  ['docs/gallery.md', picturesOf],
]) {
  const before = readFileSync(page, 'utf8');
  const after = before.replace(
    /(<!-- generated: (picture|scene|field|pause) -->\n).*?(<!-- end -->)/gs,
    (_, start, group, end) =>
      `${start}\n${describe(options.filter((option) => option.group === group))}\n\n${end}`,
  );
  if (!process.argv.includes('--check')) writeFileSync(page, after);
  else if (after !== before)
    throw new Error(`${page} is out of date. Run: node scripts/describe/reference.mjs`);
}
