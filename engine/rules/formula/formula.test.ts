import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toJson } from '../../core/big.ts';
import { Random } from '../../core/random.ts';
import { checkFormula } from './check.ts';
import { compileBig } from './compile.ts';

const variables = {
  'die.value': { type: 'number', description: '', read: () => 6 },
  'die.locked': { type: 'boolean', description: '', read: () => false },
  'die.id': { type: 'id:dice', description: '', read: () => 'base:normal' },
  role: { type: 'text', description: '', choices: ['melee', 'ranged'], read: () => 'melee' },
  twice: { type: 'number', description: '', parameters: ['number'], read: (_, value) => value * 2 },
};
const check = (source, type = 'number') => checkFormula(source, type, { variables, params: ['bonus'] });
const evaluate = (source) =>
  compileBig(source, { variables, params: { bonus: 7 } })({ random: new Random(1) });

describe('a formula', () => {
  it.each([
    ['1 + 2 * 3', 7],
    ['(1 + 2) * 3', 9],
    ['10 - 3 - 2', 5],
    ['2 ^ 3 ^ 2', 512],
    ['-2 ^ 2', -4],
    ['2 ^ -1', 0.5],
    ['-7 % 3', 2],
    ['1 / 0', 0],
    ['params.bonus + 2 * die.value', 19],
    ['twice(die.value) + min(4, 9, 2) + max(1, 3)', 17],
    ['clamp(12, 0, 10) + floor(1.9) + ceil(1.1) + round(2.5) + abs(-1) + sqrt(16)', 21],
    ['if(die.locked, 1, 2)', 2],
    ['die.value == 6 and not die.locked', true],
    ['not die.value < 3 or false', true],
    ["role != 'melee'", false],
    ['chance(1) and not chance(0)', true],
    ['1e400 == 1e200 * 1e200', true],
  ])('%s is %s', (source, value) => {
    expect(check(source, typeof value).faults).toEqual([]);
    expect(evaluate(source)).toBe(value);
  });

  it('goes past 1e308', () => {
    expect(toJson(evaluate('1.5e400 * 2'))).toBe('3e400');
  });

  it.each([
    ['1 + die.valeu', 'formula-name', 4, 'did you mean `die.value`?'],
    ['bonus * 2', 'formula-name', 0, 'did you mean `params.bonus`?'],
    ['constructor', 'formula-name', 0, expect.stringContaining('die.value')],
    ["if(role == 'mellee', 1, 0)", 'formula-name', 11, 'did you mean `melee`?'],
    ['1 + die.locked', 'formula-type', 4, undefined],
    ['die.value > 3', 'formula-type', 0, undefined],
    ['floor(1, 2)', 'formula-type', 0, undefined],
    ['1,5 * 2', 'formula-syntax', 1, 'write `1.5`'],
    ['die.value = 6', 'formula-syntax', 10, 'to compare, write `==`'],
    ['2 ** 3', 'formula-syntax', 3, 'for a power, write `^`'],
    ['(1 + 2', 'formula-syntax', 6, undefined],
    [`${'('.repeat(900)}1`, 'formula-syntax', 40, undefined],
  ])('%.30s has one fault', (source, code, at, hint) => {
    expect(check(source).faults).toEqual([{ code, at, hint, message: expect.any(String) }]);
  });

  it('reports separate mistakes together', () => {
    expect(check('speed + 2 * power').faults.map(({ at }) => at)).toEqual([0, 12]);
  });

  it('hands quoted ids to the loader', () => {
    expect(check("'normal' == die.id", 'boolean').references).toEqual([
      { kind: 'dice', name: 'normal', at: 1 },
    ]);
  });

  it('is either refused or gives a finite number, whatever is typed', () => {
    const word = fc.constantFrom(
      ..."0 2 1e400 .5 2d6 d0 + - * / % ^ ( ) , == < and not if min twice die.value params.bonus 'x' ' __proto__ 🎲".split(
        ' ',
      ),
    );
    const source = fc.oneof(
      fc.array(word, { maxLength: 7 }).map((words) => words.join(' ')),
      fc.string(),
    );
    let accepted = 0;
    fc.assert(
      fc.property(source, (text) => {
        if (check(text).faults.length > 0) return;
        accepted++;
        expect(String(toJson(evaluate(text)))).toMatch(/^-?\d/);
      }),
      { seed: 4, numRuns: 10_000 },
    );
    expect(accepted).toBeGreaterThan(100);
  });
});
