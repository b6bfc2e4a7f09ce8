import { newRoomCode, type RoomSetup, readRoomCode } from 'oraksil/net';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { randomSeed } from '../../browser/random-seed.ts';
import { HOME, hashOf, type Route } from '../routes.ts';
import { useShell } from '../shell.ts';
import { Card } from '../widgets/card.tsx';
import { Link } from '../widgets/link.tsx';
import { Problem, Waiting, WithView } from '../widgets/waiting.tsx';
import { TranslatedError } from '../words/phrases.ts';
import { OneScreenRoute } from './one-screen.tsx';
import { Room } from './room.tsx';
import { setupIn } from './setup-query.ts';
import { useTogetherWords } from './words.ts';

/** Takes a room's code. `typed` is one from the address that is no code. */
function CodeCard({ typed }: { typed: string }): VNode {
  const shell = useShell();
  const words = useTogetherWords();
  const [text, setText] = useState(typed);
  const [isWrong, setWrong] = useState(typed !== '');
  const onSubmit = (event: Event): void => {
    const code = readRoomCode(text);
    event.preventDefault();
    if (code) shell.go(hashOf('room', code));
    else setWrong(true);
  };
  return (
    <main class="backdrop">
      <Card title={shell.words.joinRoom} isPage onBack={() => shell.go(HOME)}>
        <form class="code-form" onSubmit={onSubmit}>
          <label class="field">
            {words.code}
            <input
              type="text"
              data-first
              autocapitalize="characters"
              autocomplete="off"
              spellcheck={false}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          {isWrong && (
            <p class="note warning" role="alert">
              {words.badCode}
            </p>
          )}
          <button type="submit" class="button primary">
            {words.join}
          </button>
        </form>
        <Link class="button small" to={HOME}>
          {shell.words.home}
        </Link>
      </Card>
    </main>
  );
}

/** `#/room?new.game=…` makes a room, and takes its address, so that a reload or Back does not make another. */
function NewRoom({ game, query }: { game: string; query: URLSearchParams }): VNode {
  const shell = useShell();
  const prepare = async (signal: AbortSignal): Promise<{ code: string; create: RoomSetup }> => {
    const create = setupIn(shell, await shell.view(game), query);
    const code = newRoomCode(() => randomSeed() / 2 ** 32);
    if (!signal.aborted) history.replaceState(null, '', hashOf('room', code));
    return { code, create };
  };
  return <Waiting work={prepare}>{(room) => <Room {...room} />}</Waiting>;
}

function RoomRoute({ route }: { route: Route }): VNode {
  const { server } = useShell();
  const words = useTogetherWords();
  // The address changes under a room that has just been made.
  const [{ subject, query }] = useState(route);
  const code = readRoomCode(subject);
  const game = query.get('new.game');
  if (server === undefined) return <Problem error={new TranslatedError(words.noServer)} />;
  if (code) return <Room code={code} />;
  return game ? <NewRoom game={game} query={query} /> : <CodeCard typed={subject} />;
}

/** The screens for playing together, which nobody else fetches. */
export function TogetherScreen({ route }: { route: Route }): VNode {
  if (route.page === 'room') return <RoomRoute route={route} />;
  return <WithView id={route.subject}>{(view) => <OneScreenRoute view={view} query={route.query} />}</WithView>;
}
