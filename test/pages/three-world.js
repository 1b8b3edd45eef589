// Runs in the page, on whichever three.js its import map names.
import * as THREE from 'three';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutlinePass } from 'three/addons/postprocessing/OutlinePass.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { retrofit } from '/dist/retro-media-scene.js';

const SIDE = 64;
const element = document.querySelector('retro-canvas');
const canvas = element.firstChild;

/** It sees from -1 to 1 at a depth of 1, so a unit there is 32 pixels. */
const camera = new THREE.PerspectiveCamera(90, 1, 0.1, 50);

function read() {
  const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d');
  context.drawImage(canvas, 0, 0);
  const pixels = context.getImageData(0, 0, SIDE, SIDE).data.values();
  const all = Array.from({ length: SIDE * SIDE }, () =>
    Array.from({ length: 4 }, () => pixels.next().value)
      .slice(0, 3)
      .join(),
  );
  return {
    all,
    at: (x, y) => all[y * SIDE + x],
    count: (color) => all.filter((pixel) => pixel === color).length,
    differing: (other) => all.filter((pixel, at) => pixel !== other.all[at]).length,
    colors: new Set(all).size,
  };
}

const wall = (material, side = 0.8, depth = 1) =>
  new THREE.Mesh(new THREE.PlaneGeometry(side, side).translate(0, 0, -depth), material);
const plain = (color, more) => new THREE.MeshBasicMaterial({ color, ...more });
const texture = (width, bytes) =>
  Object.assign(new THREE.DataTexture(Uint8Array.from(bytes), width, bytes.length / 4 / width), {
    needsUpdate: true,
    magFilter: THREE.LinearFilter,
  });

function skinnedBox() {
  const geometry = new THREE.BoxGeometry(0.6, 1, 0.6);
  geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(Array(96).fill(0), 4));
  geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(Array(96).fill(0.25), 4));
  const mesh = new THREE.SkinnedMesh(geometry, new THREE.MeshPhongMaterial({ color: 'tomato' })).add(
    new THREE.Bone(),
  );
  mesh.bind(new THREE.Skeleton(mesh.children));
  mesh.children[0].rotation.z = 0.3;
  return mesh.translateZ(-3);
}

/** A composer that outlines one mesh in green. */
function outlined(renderer, scene, mesh) {
  const outline = new OutlinePass(new THREE.Vector2(SIDE, SIDE), scene, camera, [mesh]);
  outline.visibleEdgeColor.set('#0f0');
  outline.edgeStrength = 10;
  const composer = new EffectComposer(renderer);
  for (const pass of [new RenderPass(scene, camera), outline, new OutputPass()]) composer.addPass(pass);
  return composer;
}

/** A scene as people build them, with a composer that outlines its skinned mesh in green. */
function game(renderer) {
  const hero = skinnedBox();
  const crates = new THREE.InstancedMesh(
    new THREE.BoxGeometry(0.5, 0.5, 0.5),
    new THREE.MeshStandardMaterial(),
    2,
  );
  [-1.3, 1.3].forEach((x, at) => crates.setMatrixAt(at, new THREE.Matrix4().makeTranslation(x, -0.7, -2.6)));
  const ground = new THREE.Mesh(
    new THREE.PlaneGeometry(30, 30, 9, 9),
    new THREE.MeshLambertMaterial({ color: 'tan' }),
  );
  ground.translateY(-1).rotateX(-Math.PI / 2).receiveShadow = true;
  const mirror = new Reflector(new THREE.PlaneGeometry(2, 2), {
    textureWidth: SIDE,
    textureHeight: SIDE,
    color: '#bcbcbc',
  });
  mirror.position.set(-2.5, 1.5, -4);
  const glow = new THREE.Sprite(
    new THREE.SpriteMaterial({ color: '#420', blending: THREE.AdditiveBlending }),
  );
  glow.position.set(2, 1, -4);
  const sun = new THREE.DirectionalLight('#fff', 2).translateX(2).translateY(3);
  hero.castShadow = crates.castShadow = sun.castShadow = renderer.shadowMap.enabled = true;
  const scene = new THREE.Scene().add(hero, crates, ground, mirror, glow, sun, new THREE.HemisphereLight());
  scene.background = new THREE.Color('#f0f');
  return { scene, composer: outlined(renderer, scene, hero) };
}

/** Gives a test all that it needs. `draw` sets options, renders, and reads the canvas. */
export async function setUp() {
  const renderer = new THREE.WebGLRenderer({ canvas });
  const scene = new THREE.Scene();
  const errors = [];
  element.addEventListener('retro-error', ({ detail }) => errors.push(`${detail.code}: ${detail.message}`));
  function draw(options = {}, render = () => renderer.render(scene, camera)) {
    Object.assign(element, options);
    render();
    return read();
  }
  draw();
  await element.whenRendered();
  const fit = (which = scene) => retrofit(which, element);
  return {
    THREE,
    RenderPass,
    EffectComposer,
    element,
    renderer,
    scene,
    camera,
    errors,
    draw,
    fit,
    wall,
    plain,
    texture,
    game,
    outlined,
  };
}
