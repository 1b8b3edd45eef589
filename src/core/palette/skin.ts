import { smoothstep } from '../util/math.js';

/** The Oklab hue that skin of every shade lies around, 54°, as a direction in a and b. */
const HUE = [0.58, 0.815];

/** How far an Oklab colour passes for skin, from 0 to 1. People notice a slip of hue there before any other. */
export function skinLikeness(lab: Float64Array): number {
  const chroma = Math.sqrt(lab[1] ** 2 + lab[2] ** 2) + 1e-9;
  return (
    smoothstep(0.72, 0.9, (lab[1] * HUE[0] + lab[2] * HUE[1]) / chroma) *
    smoothstep(0.012, 0.035, chroma) *
    smoothstep(0.17, 0.115, chroma)
  );
}

/** How far a colour is as light as pale skin. Many palettes have no warm entry that light. */
export const paleness = (lab: Float64Array): number => smoothstep(0.6, 0.72, lab[0]);
