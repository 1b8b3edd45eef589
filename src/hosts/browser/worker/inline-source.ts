/** The worker's code as text. The build fills it in for lib/, as a bundler may leave the worker's file behind. */
export const inlineSource: string = '';
