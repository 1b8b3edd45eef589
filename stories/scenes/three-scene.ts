import { retrofit } from 'retro-media/scene';
import * as THREE from 'three';
import { brickTexture, buildPlace, cameraAt, lampAt, SKY, SUN, TREES } from './place.js';
import type { StartScene } from './running.js';

function buildTemple(map: THREE.Texture): THREE.Mesh {
  const geometry = new THREE.BufferGeometry();
  for (const [name, values] of Object.entries(buildPlace(false))) {
    const inLight = name === 'color' ? values.map((value) => value ** 2.2) : values;
    geometry.setAttribute(name, new THREE.Float32BufferAttribute(inLight, name === 'uv' ? 2 : 3));
  }
  return new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ map, vertexColors: true }));
}

function buildTrees(map: THREE.Texture): THREE.InstancedMesh {
  const material = new THREE.MeshStandardMaterial({ map, color: '#2a9a55', flatShading: true });
  const trees = new THREE.InstancedMesh(new THREE.ConeGeometry(1.5, 1, 5), material, TREES.length);
  TREES.forEach(([x, z, height], index) =>
    trees.setMatrixAt(index, new THREE.Matrix4().makeScale(1, height, 1).setPosition(x, height / 2, z)),
  );
  return trees;
}

/** A flame on the altar, which two bones sway. */
function buildFlame(): THREE.SkinnedMesh {
  const geometry = new THREE.ConeGeometry(0.35, 1.4, 5, 4).translate(0, 0.7, 0);
  const heights = Array.from(
    { length: geometry.attributes.position.count },
    (_, at) => geometry.attributes.position.getY(at) / 1.4,
  );
  geometry.setAttribute(
    'skinIndex',
    new THREE.Uint16BufferAttribute(
      heights.flatMap(() => [0, 1, 0, 0]),
      4,
    ),
  );
  geometry.setAttribute(
    'skinWeight',
    new THREE.Float32BufferAttribute(
      heights.flatMap((up) => [1 - up, up, 0, 0]),
      4,
    ),
  );
  const flame = new THREE.SkinnedMesh(
    geometry,
    new THREE.MeshPhongMaterial({ color: '#fc3', emissive: '#e50' }),
  );
  const bones = [new THREE.Bone(), new THREE.Bone()];
  flame.add(bones[0].add(bones[1]));
  flame.bind(new THREE.Skeleton(bones));
  flame.position.y = 1.4;
  return flame;
}

/** An ordinary three.js scene, and one call. */
export const threeScene: StartScene = (canvas) => {
  const element = canvas.closest('retro-canvas')!;
  const renderer = new THREE.WebGLRenderer({ canvas });
  const map = Object.assign(new THREE.CanvasTexture(brickTexture()), {
    wrapS: THREE.RepeatWrapping,
    wrapT: THREE.RepeatWrapping,
    colorSpace: THREE.SRGBColorSpace,
  });
  const camera = new THREE.PerspectiveCamera(59, 1.6, 0.1, 100);
  const sun = new THREE.DirectionalLight('#fff', 1.2);
  const lamp = new THREE.PointLight('#fc8', 9, 0, 1);
  const flame = buildFlame();
  const scene = new THREE.Scene().add(
    buildTemple(map),
    buildTrees(map),
    flame,
    sun,
    lamp,
    new THREE.AmbientLight('#ccf', 1.1),
  );
  scene.background = new THREE.Color().setRGB(...SKY, THREE.SRGBColorSpace);
  sun.position.set(...SUN);

  const undo = retrofit(scene, element);
  // One pixel for each cell is all that shows.
  const fitGrid = ({ columns, rows }: { columns: number; rows: number }): void =>
    void (columns && renderer.setSize(columns, rows, false));
  const listening = new AbortController();
  element.addEventListener('retro-resize', ({ detail }) => fitGrid(detail), listening);
  fitGrid(element.grid);

  return {
    draw(seconds) {
      camera.position.set(...cameraAt(seconds));
      camera.lookAt(0, 2, 0);
      lamp.position.set(...lampAt(seconds));
      flame.skeleton.bones[1].rotation.z = 0.35 * Math.sin(seconds * 3);
      renderer.render(scene, camera);
    },
    dispose() {
      listening.abort();
      undo();
      renderer.dispose();
    },
  };
};
