/** The palettes that the job `detail` scores, with the least detail and worst that `enhance` must reach. */
export const FEW_COLORS = [
  { palette: 'mono', detail: 0.8, worst: 0.6 },
  { palette: '#f5f0e6 #0033cc', detail: 0.8, worst: 0.6 },
  { palette: '#1b1035 #e8507a #ffd9a0', detail: 0.89, worst: 0.75 },
  { palette: 'gameboy', detail: 0.9, worst: 0.77, plain: { match: 'ramp' } },
];
