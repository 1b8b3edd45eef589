// Where the picture is, and so where there is paper.

// In device pixels: the corner of cell (0, 0), and a cell's size.
uniform vec2 origin;
uniform vec2 cellSize;
// 1 where the grid may be smaller than the box.
uniform float bounded;
// 1 for alpha="keep". Otherwise the paper is cut out along the picture's outline.
uniform float keepsAlpha;

float sheetAt(float alpha) {
  vec2 place = (pixel - origin) / cellSize;
  vec2 inside = step(0.0, place) * step(place, gridSize);
  float cut = clamp((alpha - 0.5) * max(cellSize.x, 1.0) + 0.5, 0.0, 1.0);
  return mix(cut, alpha, keepsAlpha) * mix(1.0, inside.x * inside.y, bounded);
}
