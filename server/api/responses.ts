import type { Context } from 'hono';
import type { DiceErrorCode, DiceErrorDetails } from '../../engine/dice/error.ts';

export interface ApiError {
  code: DiceErrorCode | 'INTERNAL_ERROR' | 'NOT_FOUND' | 'METHOD_NOT_ALLOWED';
  message: string;
  details?: DiceErrorDetails;
}

type HeaderRecord = Record<string, string>;

// Plain records go straight to the socket on Node. Hono's cors() builds a Headers object for each response,
// which costs more than the roll.
const CORS = { 'access-control-allow-origin': '*' };
const JSON_HEADERS = { 'content-type': 'application/json', ...CORS };

export function json(body: unknown, status = 200, headers?: HeaderRecord): Response {
  return new Response(JSON.stringify(body), {
    status,
    headers: headers ? { ...JSON_HEADERS, ...headers } : JSON_HEADERS,
  });
}

export const failure = (status: number, error: ApiError, headers?: HeaderRecord): Response =>
  json({ error }, status, headers);

export function preflight(context: Context): Response {
  const headers = {
    ...CORS,
    'access-control-allow-methods': 'POST',
    'access-control-allow-headers': context.req.header('access-control-request-headers') ?? 'content-type',
    'access-control-max-age': '86400',
    vary: 'access-control-request-headers',
  };
  return new Response(null, { status: 204, headers });
}

export function methodNotAllowed(allow: string): Response {
  return failure(405, { code: 'METHOD_NOT_ALLOWED', message: `This route allows only ${allow}.` }, { allow });
}

export function notFound(): Response {
  return failure(404, {
    code: 'NOT_FOUND',
    message: 'There is no such route. /api/openapi.json lists them.',
  });
}
