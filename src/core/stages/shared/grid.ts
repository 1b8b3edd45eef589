import type { Subject } from '../../picture/picture.js';
import type { Size } from '../../util/size.js';

/** The size of a layer with one pixel a cell. */
export const gridOf = ({ geometry }: Subject): Size => ({ width: geometry.columns, height: geometry.rows });

export const gridSizeOf = ({ geometry }: Subject): number[] => [geometry.columns, geometry.rows];
