/** The character on each key that differs between layouts, by `KeyboardEvent.code`. A key that is absent is as in the US. */
export type KeyNames = Readonly<Record<string, string>>;

const US_PUNCTUATION: KeyNames = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  IntlBackslash: '<',
  IntlRo: '\\',
  IntlYen: '¥',
};

/** QWERTY, AZERTY and QWERTZ. One letter that differs from QWERTY tells which layout it is. */
const COMMON_LAYOUTS: readonly KeyNames[] = [
  {},
  { KeyQ: 'A', KeyW: 'Z', KeyA: 'Q', KeyZ: 'W', Semicolon: 'M', KeyM: ',', Comma: ';', Period: ':' },
  { KeyY: 'Z', KeyZ: 'Y' },
];

/** The character that is printed on a key, if it is one that types. The top row is known by its digits everywhere. */
export function characterOn(code: string, names: KeyNames): string | undefined {
  return names[code] ?? US_PUNCTUATION[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1];
}

function variesByLayout(code: string): boolean {
  return code.startsWith('Key') || code in US_PUNCTUATION;
}

/** Korean, Russian and other such keyboards also have the US letters printed on them, and games go by those. */
function isOtherScript(character: string): boolean {
  return /^(?!\p{Script=Latin}|\p{Script=Common})\p{Letter}$/u.test(character);
}

function capitalOf(character: string): string {
  // The capital of ß is two letters.
  return character.toUpperCase().length === 1 ? character.toUpperCase() : character;
}

/** The layout, from a browser that tells it. Firefox and Safari do not, nor does an iframe without `allow="keyboard-map"`. */
export async function readKeyNames(): Promise<KeyNames | undefined> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> } };
  const map = await keyboard?.getLayoutMap?.().catch(() => undefined);
  const keys = [...(map ?? [])].filter(([code, character]) => variesByLayout(code) && character.trim().length === 1);
  if (keys.length === 0) return undefined;
  if (keys.some(([code, character]) => code.startsWith('Key') && isOtherScript(character))) return {};
  return Object.fromEntries(keys.map(([code, character]) => [code, capitalOf(character)]));
}

/** Calls back with better names whenever a press shows that one of `names()` is wrong, until `signal` aborts. */
export function learnKeyNames(names: () => KeyNames, onLearn: (names: KeyNames) => void, signal: AbortSignal): void {
  let isTypingOtherScript = false;
  const onKey = (event: KeyboardEvent): void => {
    const { code, key, shiftKey, altKey, ctrlKey, metaKey } = event;
    // A browser's autofill sends a keydown that has no key.
    if (key?.length !== 1 || !variesByLayout(code) || altKey || ctrlKey || metaKey) return;
    if (event.getModifierState('AltGraph')) return;
    const isLetter = /\p{Letter}/u.test(key);
    if (isLetter) isTypingOtherScript = isOtherScript(key);
    const character = capitalOf(key);
    if (isTypingOtherScript || (shiftKey && !isLetter) || character === characterOn(code, names())) return;
    const layout = COMMON_LAYOUTS.find((other) => /[A-Z]/.test(character) && characterOn(code, other) === character);
    onLearn(layout ?? { ...names(), [code]: character });
  };
  window.addEventListener('keydown', onKey, { signal, capture: true });
}
