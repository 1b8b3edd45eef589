import samplePoint from '../../../../shaders/sample-point.frag';
import sampleQuick from '../../../../shaders/sample-quick.frag';
import sampleArea from '../../../../shaders/sample.frag';
import { intersect, sampledArea } from '../../picture/geometry.js';
import type { Raster, Subject } from '../../picture/picture.js';
import type { Layer, Surface, Uniforms } from '../../surface.js';
import { identityOf } from '../../util/equal.js';
import { gridOf, gridSizeOf } from '../shared/grid.js';
import type { Stage } from '../stage.js';

function placement(subject: Subject, { place, width, height }: Raster): Uniforms {
  const { geometry, settings } = subject;
  const { cell } = geometry;
  const scaleX = width / place.width;
  const scaleY = height / place.height;
  const point = (x: number, y: number): number[] => [(x - place.x) * scaleX, (y - place.y) * scaleY];
  const area = sampledArea(geometry, settings);
  const shown = intersect(geometry.picture, area);
  return {
    gridSize: gridSizeOf(subject),
    sourceSize: [width, height],
    origin: point(cell.x, cell.y),
    cellSize: [cell.width * scaleX, cell.height * scaleY],
    shown: [...point(shown.x, shown.y), ...point(shown.x + shown.width, shown.y + shown.height)],
    boxEnd: point(area.x + area.width, area.y + area.height),
  };
}

function sample(surface: Surface, subject: Subject): Layer {
  const { picture, settings } = subject;
  const raster = surface.planRaster(subject);
  const shader = settings.sample === 'point' ? samplePoint : raster.fourTaps ? sampleQuick : sampleArea;
  const uniforms = placement(subject, raster);
  return surface.memo('sampled', [identityOf(picture), shader, uniforms, raster.crop], () => {
    // A change of cell size can call for the other pass at any time.
    if (picture.mayShrink) for (const other of [sampleArea, sampleQuick]) surface.expect?.(other);
    const place = surface.upload(picture, raster);
    const layer = surface.layer('sampled', gridOf(subject));
    surface.run(shader, layer, { ...uniforms, ...place });
    return layer;
  });
}

/** Fits the picture to the grid. */
export const stage: Stage = () => (plan) => ({
  ...plan,
  cells(surface) {
    const layer = sample(surface, plan);
    return { cells: layer, coverage: layer };
  },
});
