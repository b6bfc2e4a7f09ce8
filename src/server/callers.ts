// Who sent a request, and whether they have sent too many.
import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from './refusal.ts';

export type Request = Context<{ Bindings: HttpBindings }>;

/** The hash of the request's secret, or `undefined` if it has none that is long enough. A secret is never stored. */
export function findPlayer(request: Request): string | undefined {
  const [, secret] = /^Bearer +(\S{32,})$/i.exec(request.req.header('Authorization') ?? '') ?? [];
  return secret && createHash('sha256').update(secret).digest('base64url');
}

export function requirePlayer(request: Request): string {
  const player = findPlayer(request);
  if (player) return player;
  throw new Refusal(401, 'Send "Authorization: Bearer <secret>", with a secret of 32 or more characters.');
}

/** A proxy adds the address that it saw to the end of the list. What comes before that, anyone can write. */
export function addressOf({ headers, socket }: IncomingMessage, trustsProxy: boolean): string {
  const forwarded = trustsProxy ? headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim() : undefined;
  return forwarded || (socket.remoteAddress ?? '');
}

/** Returns a function that counts a request, and refuses one too many in a minute. */
export function perMinute(most: number): (key: string) => Promise<void> {
  const limiter = new RateLimiterMemory({ points: most, duration: 60 });
  return async (key) => {
    await limiter.consume(key).catch((refused: unknown) => {
      if (!(refused instanceof RateLimiterRes)) throw refused;
      throw new Refusal(429, 'Too many requests. Wait a minute.', Math.ceil(refused.msBeforeNext / 1000));
    });
  };
}
