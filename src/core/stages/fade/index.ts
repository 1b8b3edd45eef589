import { blueNoise } from '../../dither/blue-noise.js';
import { runSliced } from '../../util/slices.js';
import type { Stage } from '../stage.js';
import { Compositor } from '../../../hosts/browser/stages/fade/compositor.js';
import { Lens } from '../../../hosts/browser/stages/fade/lens.js';
import { isByCell, type Fading } from './masks.js';

/** `amount`, `presence`, `fade`, `feather` and `lens`: where the effect, the original and the page each show. */
export const stage: Stage = (tools) => {
  const compositor = new Compositor(() => tools.askAgain());
  let lens: Lens | undefined;
  tools.signal.addEventListener('abort', () => compositor.release());

  return (plan) => {
    const { settings, picture } = plan;
    const { presence, fade, feather, lens: radius } = settings;
    const circle =
      radius && picture.exportedAt === undefined ? (lens ??= new Lens(tools)).circleOf(radius) : undefined;
    const amount = radius < 0 && !circle ? 0 : settings.amount;
    const fading: Fading = { amount, presence, fade, feather, circle };
    // Blue noise, since the picture's own pattern would leave only its lightest cells, or only its darkest.
    const needsNoise = fade.name !== 'blend' || feather.length || radius;
    const noise = needsNoise ? tools.load('fade noise', () => runSliced(blueNoise())) : undefined;
    if (!noise && isByCell(fading)) return undefined;

    // The child itself would play on.
    const showsChild = !amount && !settings.paused;
    if (presence === 1 && !feather.length && (showsChild || (amount === 1 && !circle))) {
      compositor.release();
      return { ...plan, settings: { ...settings, amount } };
    }
    return {
      ...plan,
      settings: { ...settings, amount: 1 },
      showInputs: [...plan.showInputs, fading],
      finish: compositor.finishFor(fading, noise, plan.showInputs),
    };
  };
};
