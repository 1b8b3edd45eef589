// The Custom Elements Manifest, and completion data for editors.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { elements, events, options, parts, states } from './table.mjs';

const explain = ({ description, accepts }) => `${description} Takes ${accepts}.`;

/** The documented public members of the base class. */
function readMembers() {
  const path = 'src/components/retro-element.ts';
  const file = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
  const isPublic = (member) =>
    member.name && ts.isIdentifier(member.name) && member.jsDoc && !member.name.text.endsWith('Callback');
  return file.statements
    .find(ts.isClassDeclaration)
    .members.filter(isPublic)
    .map((member) => {
      const common = { name: member.name.text, description: member.jsDoc[0].comment };
      const type = { text: member.type.getText() };
      if (!ts.isMethodDeclaration(member)) return { kind: 'field', ...common, readonly: true, type };
      const parameters = member.parameters.map(({ name, type }) => ({
        name: name.text,
        optional: true,
        type: { text: type.getText() },
      }));
      return { kind: 'method', ...common, parameters, return: { type } };
    });
}

const members = readMembers();

/** What <retro-video> passes on to its <video>. */
const mediaMembers = [
  ...readFileSync('src/components/media-api.ts', 'utf8').matchAll(/const (\w+) = \[(.*?)\] as const/gs),
].flatMap(([, group, names]) =>
  names.match(/\w+/g).map((name) => ({
    kind: group === 'METHODS' ? 'method' : 'field',
    name,
    description: 'That of the <video> inside.',
  })),
);

function describeModule({ tag, name, description, entry, options: own, plainAttributes, ownStates }) {
  const path = `lib/${entry}.js`;
  const declaration = { name, module: path };
  const type = { text: 'OptionValue' };
  return {
    kind: 'javascript-module',
    path,
    declarations: [
      {
        kind: 'class',
        name,
        description,
        tagName: tag,
        customElement: true,
        attributes: [
          ...own.map((option) => ({
            name: option.attribute,
            fieldName: option.name,
            description: explain(option),
            default: option.default,
            type: { text: 'string' },
          })),
          ...plainAttributes.map((plain) => ({ ...plain, fieldName: plain.name, type: { text: 'string' } })),
        ],
        members: [
          ...own.map((option) => ({
            kind: 'field',
            name: option.name,
            attribute: option.attribute,
            description: explain(option),
            type,
          })),
          ...plainAttributes.map((plain) => ({
            kind: 'field',
            ...plain,
            attribute: plain.name,
            type: { text: 'string' },
          })),
          ...members,
          ...(entry === 'video' ? mediaMembers : []),
        ],
        cssProperties: own.map((option) => ({
          name: option.cssProperty,
          description: explain(option),
          default: option.default,
          syntax: option.syntax,
        })),
        events: events.map((event) => ({ ...event, type: { text: event.type } })),
        cssParts: parts,
        cssStates: [...states, ...ownStates],
        slots: [
          {
            name: '',
            description:
              {
                backdrop: 'The content, in front of the field.',
                html: 'The content, which stays the real thing.',
              }[entry] ?? 'The media, which stays the real thing.',
          },
        ],
      },
    ],
    exports: [
      { kind: 'js', name, declaration },
      { kind: 'custom-element-definition', name: tag, declaration },
    ],
  };
}

export const manifest = { schemaVersion: '2.1.0', modules: elements.map(describeModule) };

const completion = (name, option) => ({
  name,
  description: explain(option),
  values: option.choices.map((choice) => ({ name: choice })),
});

export const htmlData = {
  version: 1.1,
  tags: elements.map(({ tag, description, options: own, plainAttributes }) => ({
    name: tag,
    description,
    attributes: [...own.map((option) => completion(option.attribute, option)), ...plainAttributes],
  })),
};

export const cssData = {
  version: 1.1,
  properties: options.map((option) => completion(option.cssProperty, option)),
};

export const webTypes = ({ name, version }) => ({
  name,
  version,
  'js-types-syntax': 'typescript',
  contributions: {
    html: {
      elements: htmlData.tags.map((tag) => ({
        ...tag,
        js: { events: events.map(({ name, description }) => ({ name, description })) },
      })),
    },
    css: { properties: cssData.properties },
  },
});
