// How each option is offered. What is not named here follows from its row in the options table.
import { options, type Option, type OptionName } from '../../src/core/options/table.js';

type Range = { min: number; max: number; step: number };

/** The part of its range that a slider is worth. The field beside it takes the rest. */
const USEFUL: Partial<Record<OptionName, Partial<Range>>> = {
  pixelSize: { min: 1, max: 16, step: 1 },
  pixelAspect: { min: 0.5, max: 2 },
  exposure: { min: 0.25, max: 2.5 },
  contrast: { min: 0.25, max: 2.5 },
  saturation: { max: 2.5 },
  gamma: { min: 0.4, max: 2.5 },
  sharpen: { max: 2 },
  ditherStrength: { max: 1 },
  posterize: { max: 32, step: 2 },
  fps: { max: 30 },
  wobble: { min: 0, max: 4, step: 0.5 },
  textureSize: { max: 64, step: 4 },
  lightSteps: { max: 8 },
  lightRange: { max: 20 },
};

const MORE_CHOICES: Partial<Record<OptionName, string[]>> = {
  palette: ['auto(4)', 'auto(8)'],
  resolution: ['64', '128', '256'],
  mark: ['" ░▒▓█"', '" 01"', '"●"'],
  inks: ['#1d5fae #ff5c8a #ffd83d', '#0078bf #ff48b0'],
  paper: ['#ffffff', '#faf3e3', '#000000'],
  fade: ['wipe 180deg'],
  fog: ['none', '#9fb4c7 5 30', '#120a2e 3 18'],
};

const optionOf = (name: OptionName): Option<unknown> => options[name];

export const rangeOf = (name: OptionName): Range | undefined =>
  optionOf(name).kind.range && { ...optionOf(name).kind.range!, ...USEFUL[name] };

export const choicesOf = (name: OptionName): string[] => [
  ...new Set([...(optionOf(name).kind.choices?.() ?? []), ...(MORE_CHOICES[name] ?? [])]),
];

/** Whether it takes nothing but its choices. */
export const isClosed = (name: OptionName): boolean =>
  optionOf(name).kind.accepts() === choicesOf(name).join(', ');
