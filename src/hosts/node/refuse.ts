import { RetroError } from '../../core/errors.js';

export function refuse(message: string): never {
  throw new RetroError('option', message);
}
