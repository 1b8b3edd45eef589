// The manual as pages of the site, from the same Markdown and in the same folders.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';

export const manualPages = () => [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const asPage = (address) => address.replace(/README\.md/, 'index.md').replace(/\.md(?=#|$)/, '.html');

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === 'link' && !URL.canParse(token.href)) token.href = asPage(token.href);
  },
});

/** The README lists every page under its last heading, and so gives the site its order. */
const contents = () =>
  Array.from(
    readFileSync('README.md', 'utf8')
      .split('\n## ')
      .at(-1)
      .matchAll(/\[([^\]]+)\]\(([^)#]+\.md)\)/g),
    ([, title, path]) => ({ title, path }),
  );

function pageOf(path, links) {
  const to = (target) => posix.relative(posix.dirname(path), asPage(target));
  const link = ({ title, path: target }) =>
    `<a href="${to(target)}"${target === path ? ' aria-current="page"' : ''}>${markdown.parseInline(title)}</a>`;
  // What scrolls sideways must take the keyboard's focus.
  const body = markdown.parse(readFileSync(path, 'utf8')).replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  const title = /<h1.*?>(.*?)<\/h1>/.exec(body)[1].replace(/<.*?>/g, '');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${path === 'README.md' ? title : `${title} · retro-media`}</title>
<link rel="icon" href="${to('../favicon.svg')}">
<link rel="stylesheet" href="${to('manual.css')}">
<header>
  <a class="name" href="${to('README.md')}">retro-media</a>
  <a class="to-pages" href="#pages">All pages</a>
  <a href="${to('../index.html')}" target="_top">Playground</a>
</header>
<main>${body}</main>
<nav id="pages" aria-label="Manual">${links.map(link).join('\n')}</nav>
`;
}

export function writeManual(folder) {
  const links = [{ title: 'Start here', path: 'README.md' }, ...contents()];
  for (const path of [...manualPages(), 'CHANGELOG.md', 'CONTRIBUTING.md']) {
    const file = join(folder, asPage(path));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, pageOf(path, links));
  }
  cpSync('docs/pictures', join(folder, 'docs/pictures'), { recursive: true });
  cpSync('scripts/site/manual.css', join(folder, 'manual.css'));
}
