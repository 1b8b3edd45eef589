export const isWebKit = (): boolean => navigator.vendor.startsWith('Apple');

export const isChromium = (): boolean => navigator.vendor.startsWith('Google');
