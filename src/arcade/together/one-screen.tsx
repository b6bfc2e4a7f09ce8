import type { View } from 'oraksil/browser';
import { Match, type RoomSetup } from 'oraksil/net';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { randomSeed } from '../../browser/random-seed.ts';
import { runOptionsOfMatch } from '../../net/setup.ts';
import { COUNTDOWN_MS } from '../../net/timing.ts';
import { useShell } from '../shell.ts';
import { newRunId } from '../storage/saved-run.ts';
import { Button, PrimaryButton } from '../widgets/buttons.tsx';
import { Waiting } from '../widgets/waiting.tsx';
import { type Controller, LOCAL_RACERS } from './controllers.ts';
import { JoinPage } from './join-page.tsx';
import { MatchScreen } from './match-screen.tsx';
import { setupIn } from './setup-query.ts';
import { useTogetherWords } from './words.ts';

function OneScreen({ view, setup }: { view: View; setup: RoomSetup }): VNode {
  const words = useTogetherWords();
  const [seats, setSeats] = useState<readonly Controller[]>([]);
  const [played, setPlayed] = useState<{ id: string; match: Match }>();
  const start = (): void => {
    const match = new Match({
      game: view.game,
      bot: view.bot,
      runOptions: runOptionsOfMatch(view.game, setup, seats.length, randomSeed()),
      isRace: setup.isRace,
      seats: seats.map(({ kind }) => ({ name: '', isBot: kind === 'bot', isSentFromHere: true })),
      startsInMs: COUNTDOWN_MS,
    });
    setPlayed({ id: newRunId(), match });
  };
  if (!played) return <JoinPage view={view} setup={setup} seats={seats} onChange={setSeats} onStart={start} />;
  const leave = <Button onPress={() => setPlayed(undefined)}>{words.changePlayers}</Button>;
  return (
    <MatchScreen
      key={played.id}
      {...played}
      view={view}
      controllers={seats}
      rematch={<PrimaryButton onPress={start}>{words.rematch}</PrimaryButton>}
      exits={leave}
    />
  );
}

/** `#/together/<game>`: a race, or a mode for several, at one screen. */
export function OneScreenRoute({ view, query }: { view: View; query: URLSearchParams }): VNode {
  const shell = useShell();
  const prepare = async (): Promise<RoomSetup> => {
    const setup = setupIn(shell, view, query);
    return setup.isRace ? { ...setup, playerCounts: [LOCAL_RACERS] } : setup;
  };
  return <Waiting work={prepare}>{(setup) => <OneScreen view={view} setup={setup} />}</Waiting>;
}
