import { type Handler, Hono } from 'hono';
import {
  DiceError,
  type Limits,
  odds,
  type RandomSource,
  type RollOptions,
  roll,
} from '../../engine/dice/index.ts';
import { openApiDocument } from './openapi.ts';
import { rateLimiter } from './rate-limit.ts';
import { readDiceRequest } from './request.ts';
import { failure, json, methodNotAllowed, notFound, preflight } from './responses.ts';

export interface ApiOptions extends Limits {
  /** Requests a minute from one client, over both dice routes. There is no limit unless given. */
  rateLimit?: number;
  /** The header in which your proxy names the client, such as `x-forwarded-for`. Otherwise its address counts. */
  clientHeader?: string;
  /** The system's secure generator unless given. */
  random?: RandomSource;
  /** Hears of each unexpected failure, of which the client learns nothing. By default, `console.error`. */
  onError?: (error: unknown) => void;
}

function readOnly(body: unknown): Handler {
  return ({ req }) =>
    req.method === 'GET' || req.method === 'HEAD' ? json(body) : methodNotAllowed('GET, HEAD');
}

/**
 * The dice API. It adds no middleware and claims only its four paths, so it mounts in any Hono app.
 *
 * @example new Hono().route('/dice', createApi({ maxSides: 100 }))
 */
export function createApi(options: ApiOptions = {}): Hono {
  const { maxDice, maxSides, random, rateLimit, clientHeader, onError = console.error } = options;
  const refusal = rateLimit === undefined ? undefined : rateLimiter(rateLimit, clientHeader);

  const diceRoute =
    (answer: (expression: string, options: RollOptions) => unknown): Handler =>
    async (context) => {
      const { method } = context.req;
      if (method !== 'POST')
        return method === 'OPTIONS' ? preflight(context) : methodNotAllowed('POST, OPTIONS');
      try {
        const refused = refusal?.(context);
        if (refused) return refused;
        const { expression, mode } = await readDiceRequest(context.req);
        return json(answer(expression, { mode, maxDice, maxSides, random }));
      } catch (error) {
        if (error instanceof DiceError) return failure(400, error);
        onError(error);
        return failure(500, { code: 'INTERNAL_ERROR', message: 'The server failed to answer. Try again.' });
      }
    };

  return new Hono()
    .all('/api/roll', diceRoute(roll))
    .all('/api/odds', diceRoute(odds))
    .all('/api/openapi.json', readOnly(openApiDocument(options)))
    .all('/healthz', readOnly({ status: 'ok' }))
    .notFound(notFound);
}
