// The arcade's side of the routes in docs/server.md.
import * as v from 'valibot';
import type { Shell } from '../shell.ts';

/** Longer than the server may take to play a run again, with others waiting before it. */
const SENDING_MS = 120_000;
const READING_MS = 15_000;

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const entry = { id, name: v.string(), score: v.number() };
const boardSchema = v.object({
  entries: v.array(v.object(entry)),
  own: v.optional(v.object({ ...entry, rank: v.nullable(v.number()) })),
});
const receiptSchema = v.object({ id, rank: v.nullable(v.number()) });

export type Board = v.InferOutput<typeof boardSchema>;
export type Receipt = v.InferOutput<typeof receiptSchema>;

/** The server will never take this request. Any other error means that it could not be reached, or was busy. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number) {
    super(`The server answered ${status}.`);
    this.status = status;
  }
}

async function ask(
  shell: Shell,
  path: string,
  { secret, ...request }: RequestInit & { secret?: string | undefined } = {},
): Promise<Response> {
  const server = new URL(shell.server?.replace(/\/?$/, '/') ?? '', location.href);
  const response = await fetch(new URL(`api/${path}`, server), {
    ...request,
    headers: secret ? { Authorization: `Bearer ${secret}` } : {},
    signal: AbortSignal.timeout(request.method === 'POST' ? SENDING_MS : READING_MS),
  });
  if (response.ok) return response;
  // A proxy, or a school's sign-in page, may answer in the server's place. Only the server's own answers are final.
  const isOurs = v.is(v.object({ error: v.string() }), await response.json().catch(() => undefined));
  if (response.status === 413 || (isOurs && response.status < 500 && response.status !== 429))
    throw new Refused(response.status);
  throw new Error(`The server answered ${response.status}.`);
}

/** The player's secret, made and stored when it is first needed. */
async function secretOf({ saves }: Shell): Promise<string> {
  // Another tab may have made one.
  if (!saves.settings.secrets?.[0]) await saves.refresh();
  const made = [...crypto.getRandomValues(new Uint8Array(20))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
  if (!saves.settings.secrets?.[0]) saves.set('secrets', [made]);
  await saves.save();
  return saves.settings.secrets?.[0] ?? made;
}

export async function sendRun(shell: Shell, text: string, isForBoard: boolean): Promise<Receipt> {
  const response = await ask(shell, isForBoard ? 'runs' : 'runs?board=no', {
    method: 'POST',
    body: text,
    secret: await secretOf(shell),
  });
  return v.parse(receiptSchema, await response.json());
}

export async function fetchRun(shell: Shell, runId: string): Promise<string> {
  return (await ask(shell, `runs/${encodeURIComponent(runId)}`)).text();
}

export async function fetchBoard(shell: Shell, game: string, query: string): Promise<Board> {
  return v.parse(
    boardSchema,
    await (await ask(shell, `boards/${game}?${query}`, { secret: shell.settings.secrets[0] })).json(),
  );
}

export async function removeRun(shell: Shell, runId: string): Promise<void> {
  await ask(shell, `runs/${runId}`, { method: 'DELETE', secret: shell.settings.secrets[0] });
}

/** Gives how many there were. */
export async function removeAllRuns(shell: Shell): Promise<number> {
  let total = 0;
  for (const secret of shell.settings.secrets) {
    const response = await ask(shell, 'runs', { method: 'DELETE', secret });
    total += v.parse(v.object({ removed: v.number() }), await response.json()).removed;
  }
  return total;
}
