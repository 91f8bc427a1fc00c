import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as big from './big.ts';

const of = big.fromJson;

describe('big numbers', () => {
  it('are exact while they are small', () => {
    expect([big.mul(12.5, 8), big.add(2 ** 52, 1), big.pow(1200, 4), big.floor(7.9)]).toEqual([
      100,
      2 ** 52 + 1,
      2.0736e12,
      7,
    ]);
  });

  it('pass 1e308 and come back', () => {
    const huge = big.mul(1.5e200, 1e200);
    expect(big.toJson(huge)).toBe('1.5e400');
    expect(big.toJson(big.add(huge, huge))).toBe('3e400');
    expect(big.div(huge, of('1e398'))).toBe(150);
    expect(big.sub(huge, huge)).toBe(0);
    expect(big.toJson(big.pow(10, 500))).toBe('1e500');
    expect(big.compare(huge, 1e299)).toBeGreaterThan(0);
    expect(big.compare(big.negate(huge), -5)).toBeLessThan(0);
  });

  it('square to the right value on both sides of a power of ten', () => {
    const squared = (text) => big.toJson(big.mul(of(text), of(text)));
    expect(['1e200', '9.999999999999998e199', '1.0000000000000002e200'].map(squared)).toEqual([
      '1e400',
      '1e400',
      '1e400',
    ]);
    expect(squared('9.9999999999999e399')).toBe('9.9999999999998e799');
  });

  it('are written as strings past 2^53, and read back unchanged', () => {
    expect([big.toJson(2 ** 53 - 1), big.toJson(1e20)]).toEqual([2 ** 53 - 1, '1e20']);
    const value = fc
      .tuple(fc.double({ min: -10, max: 10, noNaN: true }), fc.nat(900))
      .map(([m, e]) => big.mul(m, big.pow(10, e)));
    fc.assert(
      fc.property(value, (x) => big.compare(of(JSON.parse(JSON.stringify(big.toJson(x)))), x) === 0),
      { seed: 2 },
    );
  });

  it('are read when they are written out in full', () => {
    const zeros = '0'.repeat(400);
    const read = [`15${zeros}`, `-15${zeros}.5e2`].map((text) => big.toJson(of(text)));
    expect(read).toEqual(['1.5e401', '-1.5e403']);
  });

  it('never become Infinity or NaN', () => {
    const value = fc.oneof(
      fc.double({ min: -9e299, max: 9e299, noNaN: true }),
      fc.constantFrom(0, of('1e400'), of('-7e999999999999999')),
    );
    const power = (a, b) => big.pow(a, big.toNumber(b));
    const operation = fc.constantFrom(big.add, big.sub, big.mul, big.div, power, big.sqrt, big.log10);
    fc.assert(
      fc.property(operation, value, value, (apply, a, b) => {
        const result = apply(a, b);
        expect(`${big.toJson(result)} ${big.format(result)} ${big.toNumber(result)}`).not.toMatch(
          /NaN|Infinity|null/,
        );
      }),
      { seed: 3, numRuns: 2000 },
    );
  });

  it('are shown in full, then in scientific notation', () => {
    const shown = [2.5, 2400, 1.44e6, 2.0736e12, 9.999e11, of('1e400')].map((value) => big.format(value));
    expect(shown).toEqual(['2.5', '2,400', '1.44E+6', '2.07E+12', '1.00E+12', '1.00E+400']);
  });
});
