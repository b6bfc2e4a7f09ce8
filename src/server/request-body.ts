import type { IncomingMessage } from 'node:http';

/** A body that is refused is still read up to this size, or its sender would see a broken connection and not the answer. */
const MOST_DRAINED = 32 * 1024 * 1024;

/** Reads what is left of a body, and gives its text. It gives nothing if it has more bytes than `most`, or was cut off. */
export async function readBody(incoming: IncomingMessage, most: number): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size <= most) chunks.push(chunk);
      else if (size > MOST_DRAINED) break;
    }
  } catch {
    return undefined;
  }
  return size <= most ? Buffer.concat(chunks).toString() : undefined;
}
