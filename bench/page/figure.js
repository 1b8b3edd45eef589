const rounded = (value) => (typeof value === 'number' ? Number(value.toPrecision(3)) : value);

/** A line for a figure, with its target if it has one. */
export function describeFigure(name, value, { least, most } = {}) {
  const bound = least === undefined ? `at most ${most}` : `at least ${least}`;
  const verdict = value >= least || value <= most ? 'met' : 'MISSED';
  const target = (least ?? most) === undefined ? '' : ` (${bound}: ${verdict})`;
  return `  ${name}: ${[value].flat().map(rounded).join(', ')}${target}`;
}
