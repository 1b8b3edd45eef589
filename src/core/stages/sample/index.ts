import samplePoint from '../../../../shaders/sample-point.frag';
import sampleQuick from '../../../../shaders/sample-quick.frag';
import sampleArea from '../../../../shaders/sample.frag';
import { intersect, sampledArea } from '../../picture/geometry.js';
import { identityOf } from '../../util/equal.js';
import { gridOf, gridSizeOf } from '../shared/grid.js';
import type { Stage, Subject } from '../stage.js';
import type { Layer, SourcePlace, Surface, Uniforms } from '../../surface.js';
import { planRaster, Rasterizer, type Raster } from '../../../dom/raster.js';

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

/** Uploads the picture, and fits it to the grid. */
export const stage: Stage = () => {
  let rasterizer = new Rasterizer();

  function upload(surface: Surface, subject: Subject, raster: Raster): SourcePlace {
    try {
      const uploadAs = (way: Raster): SourcePlace | undefined =>
        surface.upload(rasterizer.draw(subject, way), way);
      // Chromium shows a file that has lost its end, and draws it on a 2D canvas, but its WebGL refuses it.
      return uploadAs(raster) ?? uploadAs({ ...raster, crop: { ...raster, x: 0, y: 0 } })!;
    } catch (error) {
      // A cross-origin picture has spoilt its canvas for good.
      rasterizer = new Rasterizer();
      throw error;
    }
  }

  function sample(surface: Surface, subject: Subject): Layer {
    const { picture, settings } = subject;
    const raster = planRaster(subject, surface.maxTextureSide);
    const shader = settings.sample === 'point' ? samplePoint : raster.fourTaps ? sampleQuick : sampleArea;
    const uniforms = placement(subject, raster);
    return surface.memo('sampled', [identityOf(picture), shader, uniforms, raster.crop], () => {
      // A change of cell size can call for the other pass at any time.
      if (picture.mayShrink) for (const other of [sampleArea, sampleQuick]) surface.expect(other);
      const place =
        (!raster.crop && surface.findInAtlas(picture)) ||
        surface.memo('uploaded', [identityOf(picture), raster.crop && raster], () =>
          upload(surface, subject, raster),
        );
      const layer = surface.layer('sampled', gridOf(subject));
      surface.run(shader, layer, { ...uniforms, ...place });
      return layer;
    });
  }

  return (plan) => ({
    ...plan,
    cells(surface) {
      const layer = sample(surface, plan);
      return { cells: layer, coverage: layer };
    },
  });
};
