// What every pass starts with.
precision highp float;
// Otherwise a GPU may round what it reads to 16 bits, and choose other colours than the next one does.
precision highp sampler2D;
varying vec2 pixel;
uniform vec2 gridSize;
