import type { Match } from 'oraksil/net';
import type { VNode } from 'preact';
import { useShell } from '../shell.ts';
import { isolated, seatName } from './names.ts';
import { useTogetherWords } from './words.ts';

export function secondsToStart({ startsInMs }: Match): number {
  return Math.ceil(startsInMs / 1000);
}

/** Over the playfield, and so only while nothing moves on it: the countdown, or why the game is held up. */
export function MatchBanner({ match, isConnected }: { match: Match; isConnected: boolean }): VNode {
  const shell = useShell();
  const words = useTogetherWords();
  const awaited = match.seats.flatMap((player, seat) =>
    match.awaitedSeats.includes(seat) ? [isolated(seatName(shell, player, seat))] : [],
  );
  const waiting = isConnected && awaited.length > 0 ? words.waitingFor(awaited.join(', ')) : words.waitingForServer;
  const heldUp = (match.isCatchingUp && words.catchingUp) || (match.isWaiting && waiting);
  // Two who race at one screen are told which half is whose.
  const halves =
    match.isRace && match.localSeats.length > 1 ? match.localSeats.map((seat) => shell.words.player(seat + 1)) : [''];
  const count = secondsToStart(match);
  return (
    <div class="match-banner" role="status">
      {!match.isStopped && heldUp && <p>{heldUp}</p>}
      {!match.isStopped &&
        !heldUp &&
        count > 0 &&
        halves.map((name) => (
          <p key={name}>
            {name}
            <b class="countdown">{count}</b>
          </p>
        ))}
    </div>
  );
}
