import type { AssetFile } from 'oraksil/parts';
import { styled } from '../mount/layout.ts';
import type { Language } from '../view/text.ts';
import type { View } from '../view/view.ts';
import { type FileError, loadFile } from './load.ts';
import type { Failure, Loading, LoadingGame } from './loading.ts';
import { filesIn } from './view-files.ts';
import { FILE_WORDS } from './words.ts';

const MOST_MESSAGES = 3;
/** In mid-run the screen shows only after this long, so that an edit, whose files come at once, does not flash. */
const DELAY_MS = 250;
const [INK, WHITE, AMBER] = ['#181425', '#fff', '#feae34'];

function nameIn({ art, sounds, font }: View, file: AssetFile): string | undefined {
  const named = [art, sounds ?? {}, { font }].flatMap((table) => Object.entries<object | undefined>(table));
  return named.find(([, thing]) => filesIn(thing).includes(file))?.[0];
}

/** Settles when the player has chosen what to do about these errors. */
function askPlayer(
  view: View,
  errors: readonly FileError[],
  show: (failure: Loading['failure']) => void,
): Promise<void> {
  return new Promise((retry) => {
    const skip = (): void => {
      for (const { file } of errors) file.isSkipped = true;
      retry();
    };
    show((language): Failure => {
      const words = FILE_WORDS[language];
      const all = [...new Set(errors.map((error) => error.describe(language, nameIn(view, error.file))))];
      const more = all.length > MOST_MESSAGES ? [words.more(all.length - MOST_MESSAGES)] : [];
      // A browser may lack a sound's format, and the game is whole without it.
      const canSkip = errors.every(({ file }) => file.kind === 'sound');
      return {
        messages: [...all.slice(0, MOST_MESSAGES), ...more],
        choices: [
          { label: words.retry, choose: () => retry() },
          ...(canSkip ? [{ label: words.skip, choose: skip }] : []),
        ],
      };
    });
  });
}

function progressBar(language: Language): [label: HTMLElement, bar: HTMLProgressElement] {
  const bar = document.createElement('progress');
  const label = document.createElement('label');
  Object.assign(bar.style, { display: 'block', width: 'min(240px, 60cqw)', marginTop: '8px', accentColor: AMBER });
  label.append(FILE_WORDS[language].loading, bar);
  return [label, bar];
}

function failureElements({ messages, choices }: Failure): HTMLElement[] {
  const alert = styled({ whiteSpace: 'pre-line', overflowWrap: 'anywhere' });
  Object.assign(alert, { role: 'alert', textContent: messages.join('\n') });
  const buttons = choices.map(({ label, choose }) => {
    const button = Object.assign(document.createElement('button'), { textContent: label, type: 'button' });
    const look = { font: 'inherit', color: INK, background: AMBER, border: '0', cursor: 'pointer' };
    Object.assign(button.style, look, { margin: '10px 5px 0', padding: '0 14px', minHeight: '44px' });
    button.addEventListener('click', choose);
    return button;
  });
  return [alert, styled({}, ...buttons)];
}

/** Covers the playfield with a progress bar or a failure, for as long as the game waits for these files. */
function showScreen(game: LoadingGame, loading: Loading): void {
  const { root, playfield } = game.layout;
  const content = styled({ margin: 'auto', padding: '10px' });
  const font = 'clamp(12px, 3cqw, 16px)/1.4 Galmuri11, "Galmuri11 More", sans-serif';
  const screen = styled({ position: 'absolute', inset: '0', display: 'flex', overflow: 'auto' }, content);
  Object.assign(screen.style, { font, textAlign: 'center', color: WHITE, background: INK });
  screen.dataset.loading = '';
  // The game would take the press for itself, and the button would get no click.
  screen.addEventListener('pointerdown', (event) => event.stopPropagation());
  const listening = new AbortController();
  let shown: { failure: Loading['failure']; language: Language; bar: HTMLProgressElement } | undefined;

  const update = (): void => {
    const { language } = game;
    const { failure } = loading;
    const hadFocus = root.matches(':focus-within');
    if (game.loading !== loading) {
      listening.abort();
      screen.remove();
    } else if (!shown || shown.failure !== failure || shown.language !== language) {
      const [label, bar] = progressBar(language);
      shown = { failure, language, bar };
      content.replaceChildren(...(failure ? failureElements(failure(language)) : [label]));
    }
    if (shown) shown.bar.value = loading.progress;
    // A screen reader does not look inside an image.
    playfield.role = game.loading ? null : 'img';
    const button = screen.isConnected ? screen.querySelector('button') : undefined;
    if (hadFocus && !screen.matches(':focus-within')) (button ?? root).focus({ preventScroll: true });
  };
  for (const type of ['loading', 'change']) game.signals.addEventListener(type, update, { signal: listening.signal });
  playfield.append(screen);
  if (game.loop.run.now > 0) screen.animate({ opacity: [0, 0] }, DELAY_MS);
  update();
}

/** Loads a game's files behind a progress bar. It settles once all have loaded or been skipped, and never fails. */
export async function loadWithScreen(game: LoadingGame, loading: Loading): Promise<void> {
  const changed = (change: Partial<Loading>): void => {
    Object.assign(loading, change);
    game.signals.dispatchEvent(new Event('loading'));
  };
  const shares = new Map<AssetFile, number>();
  const report = (file: AssetFile, share: number): void => {
    shares.set(file, share);
    changed({ progress: loading.files.reduce((sum, each) => sum + (shares.get(each) ?? 0), 0) / loading.files.length });
  };
  if (game.loading === loading) showScreen(game, loading);
  while (game.loading === loading) {
    const errors = await Promise.all(
      loading.files.map(async (file): Promise<FileError[]> => {
        try {
          if (!file.isSkipped) await loadFile(file, (share) => report(file, share));
          report(file, 1);
          return [];
        } catch (error) {
          report(file, 0);
          return [error as FileError];
        }
      }),
    );
    if (errors.flat().length === 0) return;
    await askPlayer(game.loop.modeView, errors.flat(), (failure) => changed({ failure }));
    changed({ failure: undefined });
  }
}
