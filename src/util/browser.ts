export const isWebKit = (): boolean => navigator.vendor.startsWith('Apple');
