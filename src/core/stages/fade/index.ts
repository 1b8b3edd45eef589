import { blueNoise } from '../../dither/blue-noise.js';
import type { Pattern } from '../../dither/patterns.js';
import type { Subject } from '../../picture/picture.js';
import { isEqual } from '../../util/equal.js';
import { runSliced } from '../../util/slices.js';
import type { Stage, Tools } from '../stage.js';
import { isByCell, prepareMasks, type Circle, type Fading, type Masks } from './masks.js';

/**
 * `amount`, `presence`, `fade`, `feather` and `lens`: where the effect, the original and the page each show.
 * @param circleOf where the lens is, for a host that has a pointer
 */
export function stage(tools: Tools, circleOf?: (radius: number) => Circle | undefined): ReturnType<Stage> {
  let last:
    { inputs: unknown; make: ReturnType<typeof prepareMasks>; fading?: Fading; made?: Masks } | undefined;

  function masksOf({ picture, box, geometry, settings }: Subject, fading: Fading, noise: Pattern): Masks {
    const inputs = [geometry, box.pixelRatio, fading.fade];
    if (!last || !isEqual(inputs, last.inputs))
      last = { inputs, make: prepareMasks({ picture, box, geometry, settings }, fading.fade, noise) };
    if (!isEqual(fading, last.fading)) Object.assign(last, { fading, made: last.make(fading) });
    return last.made!;
  }

  return (plan) => {
    const { settings, picture } = plan;
    const { presence, fade, feather, lens: radius } = settings;
    const atPointer = radius && picture.exportedAt === undefined ? circleOf?.(radius) : undefined;
    // Over baked cells it follows the pointer, and opens once the original has come.
    const circle = picture.baked ? undefined : atPointer;
    const amount = radius < 0 && !circle ? 0 : settings.amount;
    const fading: Fading = { amount, presence, fade, feather, circle };
    // Blue noise, since the picture's own pattern would leave only its lightest cells, or only its darkest.
    const needsNoise = fade.name !== 'blend' || feather.length || radius;
    const noise = needsNoise ? tools.load('fade noise', () => runSliced(blueNoise())) : undefined;
    if (!noise && isByCell(fading)) return undefined;
    // A paused picture is painted even as the original, as the child itself would play on.
    const showsChild = !amount && !settings.paused && !picture.isApart;
    if (presence === 1 && !feather.length && (showsChild || (amount === 1 && !circle))) {
      last = undefined;
      return { ...plan, settings: { ...settings, amount } };
    }
    return {
      ...plan,
      settings: { ...settings, amount: 1 },
      showInputs: [...plan.showInputs, fading],
      fade: {
        ...fading,
        showsOriginal: (amount < 1 || Boolean(circle)) && picture.fieldTime === undefined,
        masksFor: (subject) => (isByCell(fading) ? masksOf(subject, fading, noise!) : undefined),
      },
    };
  };
}
