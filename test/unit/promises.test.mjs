// What the docs and the examples tell a reader to type.
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { expect } from 'chai';
import semver from 'semver';

const read = (path) => readFileSync(path, 'utf8');
const texts = [
  'README.md',
  ...['docs', 'stories'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`),
  ),
]
  .filter((path) => /\.(md|html|ts)$/.test(path))
  .map(read);
const allOf = (pattern) => texts.flatMap((text) => text.match(pattern) ?? []);

it('every video in an example plays inline', () => {
  const videos = allOf(/<video\s[^>]*>/g);
  expect(videos.length).to.be.above(4);
  expect(videos.filter((tag) => !/playsinline/i.test(tag))).to.deep.equal([]);
});

it('npx is never allowed to fetch a package of our name', () => {
  expect([...new Set(allOf(/npx [-\w ]*?retro-media/g))]).to.have.members([
    'npx --no retro-media',
    'npx --no -- retro-media',
  ]);
});

it('every tool that a clone installs runs on the least versions of Node that we name', () => {
  const { engines } = JSON.parse(read('package.json'));
  const least = engines.node.split('||').map((range) => semver.minVersion(range));
  const { packages } = JSON.parse(read('package-lock.json'));
  const refusing = Object.entries(packages).filter(
    ([, { engines: own, optional }]) =>
      !optional && own?.node && least.some((version) => !semver.satisfies(version, own.node)),
  );
  expect(refusing.map(([name]) => name)).to.deep.equal([]);
  expect(read('README.md')).to.include(`Node ${least[0].major}.${least[0].minor}`);
});

it('the manual stays within 16,000 words', () => {
  const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((path) =>
    path.endsWith('.md'),
  );
  expect(pages.map(read).join(' ').split(/\s+/).length).to.be.within(10000, 16000);
});

it('the changelog and the manual name the version of the package', () => {
  const { version } = JSON.parse(read('package.json'));
  expect(/^## (\d\S*)/m.exec(read('CHANGELOG.md'))[1]).to.equal(version);
  expect([...new Set(allOf(/retro-media-\d\S*/g))]).to.deep.equal([`retro-media-${version}.tgz`]);
});
