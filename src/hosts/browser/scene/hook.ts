type Method = (...parameters: never[]) => unknown;

export interface Hook {
  /** False once someone has deleted the property, which no setter hears of. */
  readonly isInPlace: boolean;
  /** Leaves the method that others have set by now. */
  remove(): void;
}

/**
 * Runs `around` for each call of a method, whatever others assign to it later. They may keep what they read and call it
 * from their own, so all but the latest wrapper only pass the call on.
 */
export function hook<Target extends Record<Key, Method>, Key extends string>(
  target: Target,
  key: Key,
  around: (callTheirs: () => unknown, ...parameters: Parameters<Target[Key]>) => unknown,
): Hook {
  let isOwn = Object.hasOwn(target, key);
  let theirs: Method;
  let latest: Method | undefined;
  const wrap = (inner: Method): void => {
    function wrapper(this: unknown, ...parameters: never[]): unknown {
      const callTheirs = (): unknown => inner.apply(this, parameters);
      return wrapper === latest && this === target
        ? around(callTheirs, ...(parameters as Parameters<Target[Key]>))
        : callTheirs();
    }
    // three tells programs apart by the text of a material's hook.
    wrapper.toString = () => String(inner);
    [theirs, latest] = [inner, wrapper];
  };
  wrap(target[key]);
  Object.defineProperty(target, key, {
    configurable: true,
    enumerable: isOwn,
    get: () => latest,
    set(method: Method) {
      isOwn = true;
      wrap(method);
    },
  });
  return {
    get isInPlace() {
      return target[key] === latest;
    },
    remove() {
      if (this.isInPlace) {
        delete target[key];
        if (isOwn) Object.assign(target, { [key]: theirs });
      }
      latest = undefined;
    },
  };
}
