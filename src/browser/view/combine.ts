import { type Conditions, combineBots, type Game, GameError, type GameTypes } from 'oraksil';
import { partOf } from '../../core/play/combine.ts';
import { LANGUAGES, type Text } from './text.ts';
import type { View } from './view.ts';

/**
 * One view for a game from `combineModes`, made of the views of its parts. Each run is drawn, heard and controlled by
 * its own mode's. The cabinet takes its colour and emblem from the default mode's, and their words and workshop
 * data are merged.
 */
export function combineViews<T extends GameTypes>(game: Game<T>, views: readonly View[]): View<T> {
  const whole = { game: game as Game, parts: views };
  for (const [mode, { earlier = [] }] of Object.entries(whole.game.modes)) {
    for (const { revision } of [{ revision: undefined }, ...earlier]) findView(whole, mode, revision);
  }
  const main = findView(whole, game.defaultMode);
  const wordsIn = (language: keyof Text): object =>
    Object.assign({}, ...[...views, main].map(({ text }) => text?.[language]));
  const text = Object.fromEntries(LANGUAGES.map((language) => [language, wordsIn(language)])) as Text;
  const bots = views.flatMap(({ bot }) => bot ?? []);
  const bot = bots.length === views.length ? combineBots(whole.game, bots) : undefined;
  const workshop = Object.assign({}, ...[...views, main].map((view) => view.workshop));
  return { ...main, ...whole, text, bot, workshop } as View<T>;
}

function findView({ game, parts = [] }: Pick<View, 'game' | 'parts'>, mode: string, revision?: number): View {
  const part = partOf(game, mode, revision);
  const found = parts.find((view) => view.game === part);
  if (found) return found;
  const rules = revision === undefined ? `The ${mode} mode` : `Revision ${revision} of the ${mode} mode`;
  throw new GameError(`${rules} of ${game.id} has no view. Give one to combineViews.`);
}

/** The view that shows a mode, or one revision of it. Unless views were combined, that is the view itself. */
export function viewOfMode(view: View, { mode, revision }: Pick<Conditions, 'mode'> & Partial<Conditions>): View {
  return view.parts ? findView(view, mode, revision) : view;
}
