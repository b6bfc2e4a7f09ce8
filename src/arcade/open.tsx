import './style/index.css';
import type { View } from 'oraksil/browser';
import { render } from 'preact';
import { addFont } from '../browser/font.ts';
import { App } from './app.tsx';
import { attachNavigation } from './navigation.ts';
import { HOME } from './routes.ts';
import { sendRuns } from './shared-boards/sending.ts';
import { type ArcadeOptions, type LazyView, Shell } from './shell.ts';
import { type ApplyUpdate, watchForUpdates } from './updates.ts';

export interface Arcade {
  /**
   * Swaps a game for an edited version. A run that is under way is played again on the new rules, and goes on.
   * A game with a new id reloads the page instead.
   */
  replace(view: View): void;
  close(): void;
}

/** Fills an element with the arcade: menus, play, records, replays and settings, for one game or many. */
export function openArcade(
  games: readonly (View | LazyView)[],
  parent: HTMLElement,
  options: ArcadeOptions = {},
): Arcade {
  addFont();
  const shell = new Shell(games, options);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  attachNavigation(shell, parent, signal);
  window.addEventListener('popstate', () => shell.arrive(), { signal });
  window.addEventListener('focus', () => void shell.refresh().then(() => sendRuns(shell)), { signal });
  window.addEventListener('online', () => sendRuns(shell), { signal });
  void shell.saves.open().then(() => {
    sendRuns(shell);
    if (!signal.aborted) render(<App shell={shell} />, parent);
  });
  const offerUpdate = (apply: ApplyUpdate): void => {
    shell.applyUpdate = apply;
    shell.changed();
  };
  if (options.serviceWorker) void watchForUpdates(options.serviceWorker, offerUpdate, signal);
  return {
    replace(view): void {
      if (!shell.games.some(({ id }) => id === view.game.id)) {
        history.replaceState(null, '', HOME);
        location.reload();
      }
      shell.applyEdit(view);
    },
    close(): void {
      lifetime.abort();
      render(null, parent);
    },
  };
}
