import { css } from 'lit';

// The host has no styles of its own, so it lays out as <picture> does. src/page/overlay.ts explains the rest.
export const styles = css`
  #pin,
  #probe {
    float: left;
    width: 0;
    height: 0;
    contain: size;
    direction: ltr;
    writing-mode: horizontal-tb;
    pointer-events: none;
  }
  #probe {
    position: absolute;
    contain: strict;
  }
  #pin {
    display: none;
  }
  #frame {
    top: 0;
    left: 0;
    border: solid transparent;
    overflow: clip;
    overflow-clip-margin: content-box;
  }
  #output,
  #twin {
    height: 100%;
    overflow: clip;
    image-rendering: pixelated;
  }
  canvas {
    display: block;
  }
  @media (forced-colors: active) {
    #pin,
    #probe {
      forced-color-adjust: none;
      forced-color-adjust: preserve-parent-color;
    }
  }
  :host(:fullscreen) ::slotted(*) {
    width: 100% !important;
    height: 100% !important;
    max-width: none !important;
    max-height: none !important;
    display: block !important;
    object-fit: contain !important;
  }
`;
