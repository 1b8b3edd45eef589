import { expect } from 'chai';
import * as THREE from 'three';
import { glsl, retrofit, sceneUniforms } from '../../dist/retro-media-scene.js';
import { afterTest, place, until } from '../support/page.js';
import {
  colorsOf,
  expectNear,
  expectSamePicture,
  paint,
  pixelAt,
  shareDiffering,
} from '../support/pictures.js';

const SIDE = 64;

/** A camera at the origin that sees from -1 to 1 at a depth of 1, so a unit there is 32 pixels. */
async function setUp(...objects) {
  const element = place(
    `<retro-canvas resolution="16x16" palette="none"><canvas width="${SIDE}" height="${SIDE}"></canvas></retro-canvas>`,
  ).firstChild;
  const renderer = new THREE.WebGLRenderer({ canvas: element.firstChild });
  renderer.debug.onShaderError = (gl, _, ...shaders) =>
    expect.fail(shaders.map((shader) => gl.getShaderInfoLog(shader)).join());
  afterTest(() => renderer.forceContextLoss());
  const scene = new THREE.Scene().add(...objects);
  const camera = new THREE.PerspectiveCamera(90, 1, 0.1, 50);
  const draw = (options = {}) => {
    Object.assign(element, options);
    renderer.render(scene, camera);
    const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d');
    context.drawImage(renderer.domElement, 0, 0);
    return context.getImageData(0, 0, SIDE, SIDE);
  };
  const stock = draw();
  await element.whenRendered();
  return { element, scene, draw, stock, undo: retrofit(scene, element) };
}

const square = (side = 2) => new THREE.PlaneGeometry(side, side).translate(0, 0, -1);
const greys = (width, values) =>
  new THREE.DataTexture(
    Uint8Array.from(values.flatMap((value) => [value, value, value, 255])),
    width,
    values.length / width,
  );
function textured(map, geometry = square()) {
  Object.assign(map, { needsUpdate: true, magFilter: THREE.LinearFilter });
  return new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ map }));
}
const srgb = (light) => 255 * (light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055);
const litColumns = (image, y = 32) => [...Array(SIDE).keys()].filter((x) => pixelAt(image, x, y)[0] > 0);
const extent = (image) => [litColumns(image)[0], litColumns(image).at(-1) + 1];

describe('retrofit', () => {
  // Its sides are at 19.2 and 44.8 pixels.
  const MESHES = {
    plain: () => new THREE.Mesh(square(0.8), new THREE.MeshBasicMaterial()),
    instanced() {
      const mesh = new THREE.InstancedMesh(
        square(0.8).translate(0.33, 0, 0),
        new THREE.MeshBasicMaterial(),
        1,
      );
      mesh.setMatrixAt(0, new THREE.Matrix4().makeTranslation(-0.33, 0, 0));
      return mesh;
    },
    skinned() {
      const geometry = square(0.8).translate(0.33, 0, 0);
      geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(Array(16).fill(0), 4));
      geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(Array(16).fill(0.25), 4));
      const mesh = new THREE.SkinnedMesh(geometry, new THREE.MeshBasicMaterial()).add(new THREE.Bone());
      mesh.bind(new THREE.Skeleton(mesh.children));
      mesh.children[0].position.x = -0.33;
      return mesh;
    },
  };
  for (const [name, make] of Object.entries(MESHES)) {
    it(`wobble floors the vertices of a ${name} mesh to cells, or to world steps`, async () => {
      const { draw } = await setUp(make());
      expect(extent(draw())).to.deep.equal([19, 45]);
      expect(extent(draw({ wobble: 1 }))).to.deep.equal([16, 44]);
      expect(extent(draw({ wobble: 2 }))).to.deep.equal([16, 40]);
      expect(extent(draw({ wobble: 'world 0.25' }))).to.deep.equal([16, 40]);
    });
  }

  it('affine moves the middle of a texture to the middle of the screen', async () => {
    // From the screen's left edge at depth 1 to its right edge at depth 3. In perspective, the middle is at 3/4.
    const slope = square();
    for (const corner of [1, 3]) slope.attributes.position.setXYZ(corner, 3, corner === 1 ? 3 : -3, -3);
    const { draw } = await setUp(textured(greys(2, [0, 255]), slope));
    expect([0, 1].map((affine) => litColumns(draw({ affine, textureFilter: 'nearest' }))[0])).to.deep.equal([
      48, 32,
    ]);
    expect(litColumns(draw({ affine: 0.5 }))[0]).to.be.within(36, 44);
  });

  it('texture-filter weighs the texels as each filter does', async () => {
    // The white texel is at the bottom left, with its centre at (16, 48).
    const { draw } = await setUp(textured(greys(2, [255, 0, 0, 0])));
    for (const [textureFilter, light] of Object.entries({
      nearest: (x, y) => Number(x < 0.5 && y < 0.5),
      bilinear: (x, y) => (1 - x) * (1 - y),
      trilinear: (x, y) => (1 - x) * (1 - y),
      'three-point': (x, y) => Math.max(0, 1 - x - y),
    })) {
      const image = draw({ textureFilter });
      for (const [x, y] of [
        [20, 44],
        [28, 36],
        [36, 42],
        [38, 26],
      ])
        expectNear(pixelAt(image, x, y), [srgb(light((x - 15.5) / 32, (47.5 - y) / 32))], 2);
    }
  });

  it('trilinear alone averages a texture that is too fine to show', async () => {
    const stripes = Object.assign(
      greys(
        512,
        Array.from({ length: 512 * 512 }, (_, at) => (at % 4 ? 0 : 255)),
      ),
      { generateMipmaps: true, minFilter: THREE.LinearMipmapLinearFilter },
    );
    const { draw } = await setUp(textured(stripes));
    expectNear(pixelAt(draw({ textureFilter: 'trilinear' }), 30, 30), [srgb(0.25)], 3);
    expectNear(pixelAt(draw({ textureFilter: 'bilinear' }), 30, 30), [srgb(0.5)], 3);
  });

  it('texture-size crunches to that many texels, and texture-saturation washes out', async () => {
    const ramp = await setUp(
      textured(
        greys(
          64,
          Array.from({ length: 64 }, (_, x) => x * 4),
        ),
      ),
    );
    const expected = paint(SIDE, SIDE, (x) => Array(3).fill(srgb(((x >> 4) * 16 + 7.5) / 63.75)));
    expectSamePicture(ramp.draw({ textureSize: 4 }), expected, 1);
    const { draw } = await setUp(textured(new THREE.DataTexture(Uint8Array.of(255, 0, 0, 255), 1, 1)));
    expectNear(pixelAt(draw({ textureSaturation: 0.5 }), 9, 9), [0.6065, 0.1065, 0.1065].map(srgb), 1);
  });

  for (const Material of [THREE.MeshLambertMaterial, THREE.MeshPhongMaterial, THREE.MeshStandardMaterial]) {
    it(`light-steps and light-range cut a lamp into short, hard bands on a ${new Material().type}`, async () => {
      const lamp = new THREE.PointLight('#fff', 0.3);
      lamp.position.z = -0.7;
      const { draw, stock } = await setUp(new THREE.Mesh(square(), new Material()), lamp);
      expect(colorsOf(stock).length).to.be.above(50);
      const banded = draw({ lightSteps: 3 });
      const row = litColumns(banded).map((x) => pixelAt(banded, x, 32)[0]);
      for (const value of row)
        expect(
          [1, 2, 3].some((band) => Math.abs(value - srgb(band / 3)) < 7),
          `${value} is on a band`,
        ).to.equal(true);
      expect(spread(row)).to.be.above(80);
      // The lamp is 0.3 away, so a range of 0.5 reaches 0.4 along the wall.
      expect(extent(draw({ lightSteps: 0, lightRange: 0.5 }))).to.deep.equal([19, 45]);
    });
  }

  it('fog blends by distance, and takes the place of the sky', async () => {
    const { draw, scene } = await setUp(
      new THREE.Mesh(square(0.8), new THREE.MeshBasicMaterial({ color: '#f00' })),
    );
    const image = draw({ fog: 'rgb(0 0 200) 0.5 2.5' });
    expectNear(pixelAt(image, 32, 32), [191, 0, 50], 1);
    expectNear(pixelAt(image, 1, 1), [0, 0, 200], 1);
    expect(scene.background).to.equal(null);
  });

  it('changes nothing until asked, compiles for every stock material, takes in later objects, and can be undone', async () => {
    const map = Object.assign(greys(2, [255, 90, 40, 200]), { needsUpdate: true });
    const kinds = ['Basic', 'Lambert', 'Phong', 'Standard', 'Physical', 'Toon', 'Matcap', 'Normal', 'Depth'];
    const meshes = kinds.map((kind, at) => {
      const material = new THREE[`Mesh${kind}Material`]();
      for (const slot of ['map', 'alphaMap', 'emissiveMap', 'bumpMap', 'aoMap'])
        if (slot in material) material[slot] = map;
      return new THREE.Mesh(
        square(0.5).translate((at % 3) * 0.6 - 0.6, Math.floor(at / 3) * 0.6 - 0.6, 0),
        material,
      );
    });
    const others = [
      new THREE.Sprite(new THREE.SpriteMaterial({ map })),
      new THREE.Points(square(1.9), new THREE.PointsMaterial({ map, size: 0.1 })),
      new THREE.Line(square(1.8), new THREE.LineDashedMaterial()),
    ];
    others[0].position.z = -9;
    const { draw, stock, undo, scene } = await setUp(
      ...meshes,
      ...others,
      new THREE.SpotLight(),
      new THREE.DirectionalLight(),
      new THREE.AmbientLight(),
    );
    expectSamePicture(draw(), stock, 1);
    expect(shareDiffering(draw({ preset: 'ps1' }), stock, 1)).to.be.above(0.05);
    const late = new THREE.Mesh(square(9).translate(0, 0, 0.5), new THREE.MeshBasicMaterial());
    scene.add(late);
    expect(colorsOf(draw({ fog: '#00f 0 0.1' }))).to.deep.equal(['#0000ff']);
    scene.remove(late);
    undo();
    expectSamePicture(draw(), stock);
    expect(Object.hasOwn(meshes[0].material, 'onBeforeCompile')).to.equal(false);
  });
});

const spread = (values) => Math.max(...values) - Math.min(...values);

describe('for any engine', () => {
  it('the functions compile in both stages of WebGL 1, and sceneUniforms has each uniform', () => {
    const gl = document.createElement('canvas').getContext('webgl');
    for (const stage of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
      const shader = gl.createShader(stage);
      gl.shaderSource(shader, `precision mediump float;\n${glsl}\nvoid main() {}`);
      gl.compileShader(shader);
      expect(gl.getShaderParameter(shader, gl.COMPILE_STATUS), gl.getShaderInfoLog(shader)).to.equal(true);
    }
    const declared = [...glsl.matchAll(/^uniform .* (\w+);/gm)].map(([, name]) => name);
    expect(Object.keys(sceneUniforms(document.createElement('retro-canvas')))).to.deep.equal(declared);
  });

  it('the uniforms follow presets, attributes and CSS', async () => {
    const element = place('<retro-canvas preset="n64"><canvas></canvas></retro-canvas>').firstChild;
    const uniforms = sceneUniforms(element);
    expect([
      uniforms.retroTextureFilter,
      uniforms.retroTextureSaturation,
      uniforms.retroWobble,
      uniforms.retroFogColor[3],
    ]).to.deep.equal([4, 0.8, [0, 0], 1]);
    element.setAttribute('preset', 'ps1');
    expect([
      uniforms.retroTextureFilter,
      uniforms.retroAffine,
      uniforms.retroWobble,
      uniforms.retroFogColor[3],
    ]).to.deep.equal([1, 1, [1, 0], 0]);
    await element.whenRendered();
    element.parentElement.style.cssText = '--retro-fog: currentColor 2 9; color: red';
    await until(
      () => String([uniforms.retroFogColor, uniforms.retroFogRange]) === '1,0,0,1,2,9',
      'the fog is red',
    );
    expect(() => sceneUniforms(element.firstChild)).to.throw('not <canvas>');
  });
});
