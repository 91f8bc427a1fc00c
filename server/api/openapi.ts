import { LIMITS, type Limits } from '../../engine/dice/limits.ts';
import { ROLL_MODES } from '../../engine/dice/mode.ts';
import { version } from '../../package.json';
import { MAX_BODY_BYTES } from './request.ts';

const reference = (name: string): object => ({ $ref: `#/components/schemas/${name}` });
const integer = (description: string): object => ({ type: 'integer', description });
const list = (items: object, description: string): object => ({ type: 'array', items, description });
const content = (schema: object): object => ({ 'application/json': { schema } });
const response = (description: string, name: string): object => ({
  description,
  content: content(reference(name)),
});

function record(required: Record<string, object>, optional: Record<string, object> = {}): object {
  return { type: 'object', required: Object.keys(required), properties: { ...required, ...optional } };
}

const FACE = { type: 'integer', minimum: 1 };

const RESPONSE_SCHEMAS = {
  Roll: record({
    expression: { type: 'string', description: 'The expression as it was sent.' },
    mode: { type: 'string', enum: ROLL_MODES },
    groups: list(reference('Group'), 'The groups of dice, in the order written.'),
    modifiers: list({ type: 'integer' }, 'The constants, each with its sign.'),
    total: integer('The subtotals plus the modifiers. It may be zero or negative.'),
  }),
  Group: record({
    count: integer('The number of dice, as written.'),
    sides: integer('The sides of each die.'),
    sign: { type: 'integer', enum: [1, -1], description: '-1 for a group that is subtracted.' },
    rolls: list(FACE, 'Every throw in order: also those dropped, rerolled or added by explosions.'),
    kept: list(FACE, 'The throws that count.'),
    subtotal: integer('`sign` times the sum of `kept`.'),
  }),
  Odds: record({
    min: integer('The least total.'),
    max: integer('The greatest total.'),
    mean: { type: 'number' },
    distribution: list(
      record({ total: { type: 'integer' }, probability: { type: 'number', minimum: 0, maximum: 1 } }),
      'The totals that can come up, rising.',
    ),
  }),
  Error: record({
    error: record(
      {
        code: {
          type: 'string',
          enum: [
            'INVALID_NOTATION',
            'INVALID_DIE_SIZE',
            'INVALID_MODE',
            'RESOURCE_LIMIT_EXCEEDED',
            'INTERNAL_ERROR',
            'NOT_FOUND',
            'METHOD_NOT_ALLOWED',
          ],
        },
        message: { type: 'string', description: 'For people. Its wording may change.' },
      },
      {
        details: record(
          {},
          {
            position: integer('Where the fault starts in the expression, in code points from 0.'),
            limit: { type: 'string', description: 'The name of the limit that was passed.' },
            max: integer("That limit's value."),
          },
        ),
      },
    ),
  }),
};

function requestSchema({ maxDice = LIMITS.dice, maxSides = LIMITS.sides }: Limits): object {
  const expression = {
    type: 'string',
    maxLength: LIMITS.characters,
    description:
      'Dice and constants joined by `+` and `-`. Dice may keep or drop (`kh`, `kl`, `dh`, `dl`), reroll once ' +
      `(\`ro<3\`) and explode (\`!\`, up to ${LIMITS.explosions} times a die). This server allows ${maxDice} dice ` +
      `a group, ${maxSides} sides, ${LIMITS.terms} terms and a body of ${MAX_BODY_BYTES} bytes.`,
    examples: ['2d6+1d4-3', '4d6kh3'],
  };
  const mode = {
    type: ['string', 'null'],
    enum: [...ROLL_MODES, null],
    default: 'normal',
    description: 'Advantage and disadvantage need exactly one plain die. Any letter case is read.',
  };
  return record({ expression }, { mode });
}

function diceOperation(operationId: string, summary: string, result: string): object {
  const retryAfter = { description: 'Seconds to wait.', schema: { type: 'integer' } };
  return {
    operationId,
    summary,
    requestBody: { required: true, content: content(reference('Request')) },
    responses: {
      200: response('The result.', result),
      400: response('The request is invalid, or passes a limit.', 'Error'),
      429: {
        ...response("The host's rate limit was passed.", 'Error'),
        headers: { 'Retry-After': retryAfter },
      },
      500: response('The server failed.', 'Error'),
    },
  };
}

/** The OpenAPI 3.1 description of a server with these limits. */
export function openApiDocument(limits: Limits): object {
  const healthy = { description: 'It is up.', content: content(record({ status: { const: 'ok' } })) };
  return {
    openapi: '3.1.0',
    info: { title: 'Rollforge dice API', version, license: { name: 'MIT', identifier: 'MIT' } },
    // Relative to this document, so that it holds wherever the app is mounted.
    servers: [{ url: '..' }],
    security: [],
    paths: {
      '/api/roll': { post: diceOperation('roll', 'Roll dice with a secure generator', 'Roll') },
      '/api/odds': { post: diceOperation('odds', 'Calculate the chance of every total', 'Odds') },
      '/healthz': {
        get: { operationId: 'health', summary: 'Check the server', responses: { 200: healthy } },
      },
    },
    components: { schemas: { Request: requestSchema(limits), ...RESPONSE_SCHEMAS } },
  };
}
