import type { Shell } from '../../arcade/shell.ts';

/** What the browser would not store, and what it held under that key at the time. It lasts until the page closes. */
const unsaved = new Map<string, { readonly text: string; readonly over: string }>();

/** Apps on one host share their storage, so a key names the app too. */
export function keyOf({ options, games }: Shell, ...names: string[]): string {
  return `oraksil:workshop:${JSON.stringify([options.name ?? games[0]?.id, ...names])}`;
}

function storedAt(key: string): string {
  try {
    return localStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

/** Empty if there is nothing. */
export function load(key: string): string {
  return unsaved.get(key)?.text ?? storedAt(key);
}

/** If storage is refused or full, the text is kept in memory. Empty text removes the key. */
export function save(key: string, text: string): void {
  const over = unsaved.get(key)?.over ?? storedAt(key);
  unsaved.set(key, { text, over });
  // Another tab has stored something that this one has never shown.
  if (over !== storedAt(key)) return;
  try {
    if (text === '') localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    // `isSaved` reports it.
  }
}

/** Whether what `load` gives would outlast a reload. */
export function isSaved(key: string): boolean {
  return !unsaved.get(key)?.text;
}
