import Type from 'typebox';
import { expect, test } from 'vitest';
import { standaloneValidators } from './compile-validators.ts';
import { loadPacks } from './load.ts';
import { fields } from './schema.ts';
import { base, MODELS, mod } from './test-models.ts';
import { load } from './testing.ts';

test('standalone validators import nothing, and find what compiled ones do', async () => {
  // These two keywords make Ajv reach for its runtime helpers.
  const schema = fields({
    code: Type.String({ maxLength: 2 }),
    stops: Type.Array(Type.Unknown(), { uniqueItems: true }),
  });
  const tours = {
    id: 'tour',
    kinds: { tours: { singular: 'tour', description: '', schema } },
    vocabulary: MODELS[1].vocabulary,
  };
  const models = [...MODELS, tours];
  const code = standaloneValidators(models);
  expect(code).not.toMatch(/\brequire\(|\bimport\b|new Function|\beval\(/);
  expect(code, 'every error report is in its short form').not.toMatch(/const err\d/);
  const { default: validators } = await import(
    /* @vite-ignore */ `data:text/javascript;base64,${btoa(code)}`
  );
  const faulty = mod(`
    tours: { fine: { code: 😀😀, stops: [[1], [2], [1, 2], { 0: 1 }, null] }, wrong: { code: abc, stops: [{ a: 1, b: [2] }, { b: [2], a: 1 }] } }
    pets: { a: { extends: cat, prise: 1, home: { x: 1 }, rules: { r: { when: feed, do: [call: 3] } } } }`);
  const { diagnostics } = loadPacks([base, faulty], { models, validators });
  expect(diagnostics).toHaveLength(5);
  expect(diagnostics).toEqual(load(models, base, faulty).diagnostics);
});
