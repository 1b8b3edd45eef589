import {
  ditheringFragmentShader,
  halftoneDotsFragmentShader,
  imageDitheringFragmentShader,
  ShaderMount,
} from '@paper-design/shaders';

const [WHITE, BLACK] = [
  [1, 1, 1, 1],
  [0, 0, 0, 1],
];
const COVER = { u_fit: 2, u_scale: 1, u_originX: 0.5, u_originY: 0.5 };

/** At one canvas pixel a device pixel. */
function mount(shader, uniforms, { width, height }, speed = 0) {
  const parent = document.body.appendChild(document.createElement('div'));
  parent.style.cssText = `display:inline-block;width:${width}px;height:${height}px`;
  return new ShaderMount(parent, shader, { ...COVER, ...uniforms }, undefined, speed, 0, 1);
}

/** Paper's image dithering, with a 4×4 pattern in the picture's own colours. */
export const mountPaper = (image, size) =>
  mount(
    imageDitheringFragmentShader,
    {
      u_image: image,
      u_colorFront: WHITE,
      u_colorBack: BLACK,
      u_colorHighlight: WHITE,
      u_type: 3,
      u_pxSize: 4,
      u_originalColors: true,
      u_inverted: false,
      u_colorSteps: 4,
    },
    size,
  );

/** Its generated dithering: moving noise, with a 4×4 pattern. */
export const mountPaperField = (size) =>
  mount(
    ditheringFragmentShader,
    { u_colorFront: WHITE, u_colorBack: BLACK, u_shape: 1, u_type: 3, u_pxSize: 3, u_fit: 0 },
    size,
    1,
  );

/** Its classic round dots, with no grain. */
export const mountPaperDots = (image, size) =>
  mount(
    halftoneDotsFragmentShader,
    {
      u_image: image,
      u_colorFront: BLACK,
      u_colorBack: WHITE,
      u_size: 0.3,
      u_radius: 1.25,
      u_contrast: 0.4,
      u_grid: 1,
    },
    size,
  );
