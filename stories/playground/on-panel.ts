// A look on an e-paper panel, as the command's --panel takes it.
import { panelDefaults } from '../../src/core/options/panel-defaults.js';
import { PANELS, type PanelName } from '../../src/core/panel/panels.js';
import type { Surroundings } from '../look/controls.js';
import { entriesOf, resolveLook, statedIn, type Look } from '../look/look.js';

/** What is left of a look there. The command would take a palette for measurements of the inks. */
export function statedForPanel(look: Look): Look {
  const { screen, screenCurve } = resolveLook(look, 'image').settings;
  return {
    ...look,
    palette: undefined,
    amount: undefined,
    ...(screen !== 'none' && { screen: 'none' }),
    ...(screenCurve > 0 && { screenCurve: '0' }),
  };
}

function defaultsFor(look: Look, panel: PanelName): Look {
  const stated = statedForPanel(look);
  const names = entriesOf(stated).map(([name]) => name);
  return panelDefaults(names, resolveLook(stated, 'image').settings, PANELS[panel]);
}

/** For an element whose device pixels are the panel's, so that a CSS pixel is `pixelRatio` of them. */
export function drawnForPanel(look: Look, panel: PanelName, pixelRatio: number): Look {
  const whole = { ...defaultsFor(look, panel), ...statedIn(statedForPanel(look)) };
  const { resolution, pixelSize } = resolveLook(whole, 'image').settings;
  return {
    ...whole,
    ...(resolution === 'none' && { pixelSize: String(Math.max(0.25, Math.round(pixelSize) / pixelRatio)) }),
    feather: look.feather?.replace(/[\d.]+(?![\d.%])/g, (length) => String(Number(length) / pixelRatio)),
  };
}

/** What the controls show there. */
export function panelSurroundings(look: Look, panel: PanelName): Surroundings {
  const defaults = defaultsFor(look, panel);
  const diffuses = defaults.palette === 'none' && !look.preset;
  const reason = 'Overruled by the panel.';
  return {
    defaults: { ...defaults, ...(diffuses && { dither: 'floyd-steinberg' }) },
    values: { palette: PANELS[panel].inks.join(' '), screen: 'none', screenCurve: '0', amount: '1' },
    reasons: { palette: reason, screen: reason, screenCurve: reason, amount: reason },
  };
}
