import type { MatchInfo, RoomClient, RoomSetup, RoomState } from 'oraksil/net';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useRerender, useWhile } from '../hooks.ts';
import { HOME, hashOf } from '../routes.ts';
import { type Shell, useShell } from '../shell.ts';
import { Button, PrimaryButton } from '../widgets/buttons.tsx';
import { Card } from '../widgets/card.tsx';
import { Link } from '../widgets/link.tsx';
import { messageOf } from '../words/phrases.ts';
import { matchRunId } from './keep-match.ts';
import { Lobby } from './lobby.tsx';
import { ReadyButton } from './lobby-seats.tsx';
import { MatchScreen } from './match-screen.tsx';
import { useRoom } from './use-room.ts';
import { useTogetherWords } from './words.ts';

function matchIdOf(code: string, { number, seed }: MatchInfo): string {
  return `${code}-${number}-${seed.toString(36)}`;
}

/** A match that had ended before this page opened is shown only to a player of it who has not yet seen it end. */
function isWorthShowing(shell: Shell, client: RoomClient, code: string, info: MatchInfo): boolean {
  const seat = info.seats.findIndex(({ member }) => member === client.me?.id);
  const isStored = shell.saves.runs.some(({ id }) => id === matchRunId(matchIdOf(code, info), seat));
  return !info.end || (info.end.reason === 'finished' && seat >= 0 && !isStored);
}

/** Fetches the games that a room names, and gives the message of any failure. */
function useGamesOf(client: RoomClient): string | undefined {
  const shell = useShell();
  const [failure, setFailure] = useState<string>();
  const named = [client.room?.setup.game, client.room?.match?.setup.game];
  useWhile(() => {
    setFailure(undefined);
    for (const { id } of shell.games.filter((game) => named.includes(game.id))) {
      shell.view(id).then(
        () => client.update(),
        (error: unknown) => setFailure(messageOf(error, shell.words)),
      );
    }
  }, [...named, client.isConnected]);
  return failure;
}

function Rematch({ client, room }: { client: RoomClient; room: RoomState }): VNode {
  const words = useTogetherWords();
  const seated = room.members.filter(({ id }) => room.seats.includes(id));
  const taken = room.seats.filter((who) => who !== null).length;
  const missing = Math.min(...room.setup.playerCounts) - taken;
  return (
    <>
      <ReadyButton client={client} room={room} label={words.rematch} />
      <p class="note" role="status">
        {missing > 0
          ? words.needsPlayers(missing)
          : words.readyCount(seated.filter(({ isReady }) => isReady).length, seated.length)}
      </p>
    </>
  );
}

/** Before the server has answered, or after it has turned this player away. */
function OutsideCard({ client, code }: { client: RoomClient; code: string }): VNode {
  const shell = useShell();
  const words = useTogetherWords();
  const { refusal } = client;
  return (
    <main class="backdrop">
      <Card title={words.room(code)} isPage onBack={() => shell.go(HOME)}>
        {refusal ? (
          <p role="alert">{words.refusals[refusal]}</p>
        ) : (
          <p role="status">{client.failedTries > 0 ? words.reconnecting : words.connecting}</p>
        )}
        {refusal && refusal !== 'noRoom' && refusal !== 'taken' && (
          <PrimaryButton onPress={() => shell.arrive()}>{words.tryAgain}</PrimaryButton>
        )}
        <div class="row">
          {refusal === 'noRoom' && (
            <Link class="button small" to={hashOf('room')} first>
              {words.otherCode}
            </Link>
          )}
          <Link class="button small" to={HOME}>
            {shell.words.home}
          </Link>
        </div>
      </Card>
    </main>
  );
}

/** One room, from joining it to leaving. With `create`, it makes the room first. */
export function Room({ code, create }: { code: string; create?: RoomSetup }): VNode {
  const shell = useShell();
  const words = useTogetherWords();
  const rerender = useRerender();
  const client = useRoom(code, create);
  const failure = useGamesOf(client);
  const shown = useRef({ number: 0, isOpen: false }).current;
  const { room, match } = client;
  if (!room || client.refusal) return <OutsideCard client={client} code={code} />;

  const info = room.match;
  if (info && info.number !== shown.number)
    Object.assign(shown, { number: info.number, isOpen: isWorthShowing(shell, client, code, info) });
  // Once the host has chosen something else, nobody should agree to it from the last match's card.
  if (info?.end && JSON.stringify(info.setup) !== JSON.stringify(room.setup)) shown.isOpen = false;
  const view = info && shell.views.get(info.setup.game);
  const leave = (): void => {
    client.leave();
    shell.go(HOME);
  };
  if (!info || !match || !view || !shown.isOpen)
    return <Lobby code={code} client={client} room={room} failure={failure} onLeave={leave} />;

  const showLobby = (): void => {
    shown.isOpen = false;
    rerender();
  };
  const pings = info.seats.map(({ member }) => client.pings[member ?? -1]);
  return (
    <MatchScreen
      key={info.number}
      id={matchIdOf(code, info)}
      view={view}
      match={match}
      online={{ isConnected: client.isConnected, end: info.end, pings }}
      rematch={<Rematch client={client} room={room} />}
      exits={
        <>
          {info.end && <Button onPress={showLobby}>{words.backToRoom}</Button>}
          <Button onPress={leave}>{words.leave}</Button>
        </>
      }
    />
  );
}
