export type RetroErrorCode =
  'option' | 'media' | 'cors' | 'palette' | 'limit' | 'webgl' | 'scene' | 'privacy';

/** Each script that is bundled apart has its own copy of the class. This mark lets them know each other's errors. */
const MARK = Symbol.for('retro-media.error');

/** What `retro-error` carries. The message names the cause and the fix. */
export class RetroError extends Error {
  static {
    Object.defineProperty(this.prototype, MARK, { value: true });
    Object.defineProperty(this, Symbol.hasInstance, {
      value(this: object, value: unknown) {
        const isSubclass = this !== RetroError;
        return isSubclass ? Function.prototype[Symbol.hasInstance].call(this, value) : MARK in Object(value);
      },
    });
  }

  override readonly name = 'RetroError';

  constructor(
    readonly code: RetroErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** An error that has a code keeps it. */
export const toRetroError = (cause: unknown, code: RetroErrorCode, context: string): RetroError =>
  cause instanceof RetroError
    ? cause
    : new RetroError(code, `${context}: ${(cause as Error).message}`, { cause });

/** Keeps data URLs and long lists from flooding a message. */
export const shorten = (text: string): string => (text.length > 120 ? `${text.slice(0, 117)}…` : text);

export function refuseValue(name: string, value: unknown, takes: string): never {
  throw new RetroError('option', `${name}: ${shorten(String(value))} is not valid. It takes ${takes}.`);
}

/** Is told what is wrong with a result that can still be used. */
export type Warn = (warning: string) => void;

export const warnOnConsole: Warn = (warning) => console.warn(`retro-media: ${warning}`);
