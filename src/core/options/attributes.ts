import type {
  FieldOptionName,
  OptionName,
  OptionValue,
  PauseOptionName,
  PictureOptionName,
  SceneOptionName,
} from './table.js';

type Hyphenated<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : Name;

/** Each option under its attribute name and its property name, as templates take either. */
type Props<Name extends string> = { [Key in Name | Hyphenated<Name>]?: OptionValue };

export type PictureProps = Props<PictureOptionName>;
export type ImageProps = Props<PictureOptionName | PauseOptionName> & { original?: string };
export type CanvasProps = Props<PictureOptionName | SceneOptionName>;
export type BackdropProps = Props<PictureOptionName | FieldOptionName | PauseOptionName>;

export type CssProperties = {
  [Name in OptionName as `--retro-${Hyphenated<Name>}`]?: string | number;
};
