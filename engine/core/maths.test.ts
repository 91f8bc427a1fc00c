import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as maths from './maths.ts';

const range = (min, max) => fc.double({ min, max, noNaN: true });
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 500 });

describe('portable maths agrees with Math', () => {
  it('for sin and cos', () => {
    holds(
      fc.property(range(-100, 100), (angle) => {
        expect(maths.sin(angle)).toBeCloseTo(Math.sin(angle), 12);
        expect(maths.cos(angle)).toBeCloseTo(Math.cos(angle), 12);
      }),
    );
  });

  it('for atan2, in every quadrant', () => {
    const coordinate = fc.integer({ min: -1000, max: 1000 });
    holds(
      fc.property(
        coordinate,
        coordinate,
        (y, x) => void expect(maths.atan2(y, x)).toBeCloseTo(Math.atan2(y, x), 12),
      ),
    );
  });

  it('for exp, log and pow', () => {
    holds(fc.property(range(-600, 600), (x) => void expect(maths.exp(x) / Math.exp(x)).toBeCloseTo(1, 11)));
    holds(fc.property(range(1e-300, 1e300), (x) => void expect(maths.log(x)).toBeCloseTo(Math.log(x), 11)));
    holds(
      fc.property(
        range(0.01, 100),
        range(-50, 50),
        (a, b) => void expect(maths.pow(a, b) / a ** b).toBeCloseTo(1, 11),
      ),
    );
  });

  it('exactly, for whole powers and the edges', () => {
    expect([
      maths.pow(2, 10),
      maths.pow(-3, 3),
      maths.pow(2, -2),
      maths.pow(0, 0.5),
      maths.pow(7, 0),
    ]).toEqual([1024, -27, 0.25, 0, 1]);
    expect([maths.log(1), maths.log(0), maths.exp(0), maths.exp(1000)]).toEqual([0, -Infinity, 1, Infinity]);
  });
});
