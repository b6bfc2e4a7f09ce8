import portableExp from '@stdlib/math-base-special-exp';
import portablePow from '@stdlib/math-base-special-pow';

/** `base ** exponent`, the same in every JavaScript engine. */
export function pow(base: number, exponent: number): number {
  return portablePow(base, exponent);
}

/** e to the power of `exponent`, the same in every JavaScript engine. */
export function exp(exponent: number): number {
  return portableExp(exponent);
}
