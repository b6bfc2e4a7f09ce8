import type { VNode } from 'preact';
import { PlayRoute } from '../play/play-route.tsx';
import type { Route } from '../routes.ts';
import { useShell } from '../shell.ts';
import { Problem, Waiting, WithView } from '../widgets/waiting.tsx';
import { TranslatedError } from '../words/phrases.ts';
import { Challenge, SavedChallenge } from './challenge.tsx';
import { GamePage } from './game-page.tsx';
import { SettingsPage } from './settings-page.tsx';

/** Every screen but the home page. */
export function InnerScreen({ route: { page, subject, query } }: { route: Route }): VNode {
  const { words, options } = useShell();
  const { workshop } = options;
  if (page === 'settings') return <SettingsPage />;
  if (page === 'game') return <WithView id={subject}>{(view) => <GamePage view={view} query={query} />}</WithView>;
  if (page === 'play') return <WithView id={subject}>{(view) => <PlayRoute view={view} query={query} />}</WithView>;
  if (page === 'replay') return <Challenge text={subject || String(history.state)} />;
  if (page === 'run') return <SavedChallenge id={subject} />;
  if (page === 'workshop' && workshop) {
    return (
      <Waiting work={workshop}>
        {({ Workshop }) => <WithView id={subject}>{(view) => <Workshop view={view} query={query} />}</WithView>}
      </Waiting>
    );
  }
  return <Problem error={new TranslatedError(words.noSuchPage)} />;
}
