// A low-poly temple on a lawn, as plain arrays for any engine.
import { range, seededRandom } from '../../src/core/util/math.js';

type Vector = [number, number, number];

export const SKY: Vector = [0.36, 0.55, 0.85];
export const SUN: Vector = [0.48, 0.8, 0.36];

export const cameraAt = (seconds: number): Vector => [
  9 * Math.sin(seconds / 6),
  2.6 + Math.sin(seconds / 4),
  9 * Math.cos(seconds / 6),
];
export const lampAt = (seconds: number): Vector => [
  5.2 * Math.sin(seconds / 2),
  1.6,
  5.2 * Math.cos(seconds / 2),
];

/** Where trees stand, each as x, z and height. */
export const TREES = range(26).map((tree): Vector => {
  const distance = 13 + ((tree * 7) % 11);
  return [distance * Math.sin(tree * 2.4), distance * Math.cos(tree * 2.4), 3.5 + (tree % 3)];
});

/** Rough bricks, 32 texels each way. Vertex colours tint them. */
export function brickTexture(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 32, height: 32 });
  const context = canvas.getContext('2d')!;
  const random = seededRandom(3);
  for (const at of range(1024)) {
    const [x, y] = [at % 32, at >> 5];
    const across = x + (y & 8);
    const isJoint = y % 8 === 0 || across % 16 === 0;
    context.fillStyle = `hsl(${14 + 11 * (((across >> 4) + (y >> 3)) % 3)} 45% ${(isJoint ? 42 : 72) + random() * 14}%)`;
    context.fillRect(x, y, 1, 1);
  }
  return canvas;
}

export function buildPlace(withTrees: boolean) {
  const mesh = {
    position: [] as number[],
    normal: [] as number[],
    uv: [] as number[],
    color: [] as number[],
  };
  const quad = (corners: Vector[], color: Vector, tiles: number): void => {
    const [a, b] = [1, 2].map((corner) => corners[corner].map((value, axis) => value - corners[0][axis]));
    const normal = range(3).map(
      (axis) => a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3],
    );
    const side = (corner: number): number =>
      Math.hypot(...corners[corner].map((value, axis) => value - corners[0][axis]));
    for (const corner of [0, 1, 2, 0, 2, 3]) {
      mesh.position.push(...corners[corner]);
      mesh.normal.push(...normal.map((value) => value / Math.hypot(...normal)));
      mesh.uv.push(corner % 3 ? side(1) * tiles : 0, corner > 1 ? side(3) * tiles : 0);
      // Baked shade: walls darken toward the ground.
      mesh.color.push(...color.map((value) => value * (a[1] === b[1] || corner > 1 ? 1 : 0.6)));
    }
  };
  const block = ([x, y, z]: Vector, foot: number, top: number, height: number, color: Vector): void => {
    const corner = (turn: number, half: number, level: number): Vector => [
      x + half * [-1, 1, 1, -1][turn % 4],
      level,
      z + half * [1, 1, -1, -1][turn % 4],
    ];
    for (const turn of range(4))
      quad(
        [
          corner(turn, foot, y),
          corner(turn + 1, foot, y),
          corner(turn + 1, top, y + height),
          corner(turn, top, y + height),
        ],
        color,
        0.6,
      );
    quad(
      range(4).map((turn) => corner(turn, top, y + height)),
      color,
      0.6,
    );
    // The camera passes below the roof.
    quad(
      range(4).map((turn) => corner(4 - turn, foot, y)),
      color,
      0.6,
    );
  };

  for (const at of range(400)) {
    const [x, z] = [(at % 20) * 3 - 30, Math.floor(at / 20) * 3 - 30];
    const isPath = Math.abs(x + 1.5) < 2 || Math.abs(z + 1.5) < 2;
    quad(
      [
        [x, 0, z + 3],
        [x + 3, 0, z + 3],
        [x + 3, 0, z],
        [x, 0, z],
      ],
      isPath ? [0.85, 0.85, 0.85] : [0.3, 0.75, 0.35],
      1 / 3,
    );
  }
  block([0, 0, 0], 3.4, 3.4, 0.35, [0.9, 0.9, 1]);
  block([0, 0.35, 0], 2.8, 2.8, 0.35, [0.9, 0.9, 1]);
  for (const x of [-2.1, 2.1]) for (const z of [-2.1, 2.1]) block([x, 0.7, z], 0.4, 0.32, 2.8, [1, 1, 1]);
  block([0, 3.5, 0], 3, 0.3, 1.7, [1, 0.35, 0.3]);
  block([0, 0.7, 0], 0.6, 0.45, 0.7, [0.4, 0.6, 1]);
  for (const [x, z, height] of withTrees ? TREES : []) block([x, 0, z], 1.2, 0.02, height, [0.1, 0.55, 0.3]);
  return mesh;
}
