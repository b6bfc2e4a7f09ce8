import type { VNode } from 'preact';
import type { Route } from '../routes.ts';
import { ShortLink } from '../shared-boards/short-link.tsx';
import { useShell } from '../shell.ts';
import { Problem, WithView } from '../widgets/waiting.tsx';
import { TranslatedError } from '../words/phrases.ts';
import { Challenge, SavedChallenge } from './challenge.tsx';
import { GamePage } from './game-page.tsx';
import { SettingsPage } from './settings-page.tsx';

/** The settings, a game's page, and the page of a challenge or a saved run. */
export function MenuScreen({ route: { page, subject, query } }: { route: Route }): VNode {
  const { words } = useShell();
  if (page === 'settings') return <SettingsPage />;
  if (page === 'game') return <WithView id={subject}>{(view) => <GamePage view={view} query={query} />}</WithView>;
  if (page === 'replay') return <Challenge text={subject || String(history.state)} />;
  if (page === 's') return <ShortLink id={subject} />;
  if (page === 'run') return <SavedChallenge id={subject} />;
  return <Problem error={new TranslatedError(words.noSuchPage)} />;
}
