// Keeps the tables of docs/options.md in step with the options table. With --check it only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { options } from './table.mjs';

const PAGE = 'docs/options.md';

const tableOf = (rows) =>
  [
    '| Option | Takes | Default | Meaning |',
    '| --- | --- | --- | --- |',
    ...rows.map(
      (option) =>
        `| \`${option.attribute}\` | ${option.accepts} | \`${option.default}\` | ${option.description} |`,
    ),
  ].join('\n');

const before = readFileSync(PAGE, 'utf8');
const after = before.replace(
  /(<!-- generated: (picture|scene|field) -->\n).*?(<!-- end -->)/gs,
  (_, start, group, end) =>
    `${start}\n${tableOf(options.filter((option) => option.group === group))}\n\n${end}`,
);

if (!process.argv.includes('--check')) writeFileSync(PAGE, after);
else if (after !== before)
  throw new Error(`${PAGE} is out of date. Run: node scripts/describe/reference.mjs`);
