import { createHash } from 'node:crypto';

/** Runs in the page. It replaces what `randomSeed` draws, which is one 32-bit word, and leaves players' secrets random. */
function seedCourses({ first, fixed }) {
  const real = crypto.getRandomValues.bind(crypto);
  let drawn = 0;
  crypto.getRandomValues = (words) => {
    if (!(words instanceof Uint32Array) || words.length !== 1) return real(words);
    if (fixed !== undefined) return words.fill(fixed);
    // A cookie carries the count through reloads and to other tabs. A sandboxed frame has no origin, and so no cookies.
    const hasCookies = origin !== 'null';
    if (hasCookies) drawn = Number(/drawn=(\d+)/.exec(document.cookie)?.[1] ?? 0);
    drawn++;
    // biome-ignore lint/suspicious/noDocumentCookie: the count is needed at once, and the Cookie Store API is asynchronous
    if (hasCookies) document.cookie = `drawn=${drawn}; path=/`;
    return words.fill(first + Math.imul(drawn, 0x9e3779b9));
  };
}

/** Makes a profile draw the same courses whenever it has this name, or always the `fixed` seed. `COURSES` names another set. */
export function installSeededCourses(context, name, fixed = undefined) {
  const hash = createHash('sha256').update(`${process.env.COURSES ?? ''} ${name}`);
  return context.addInitScript(seedCourses, { first: hash.digest().readUInt32LE(), fixed });
}
