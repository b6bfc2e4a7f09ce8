import { type Match, standingsOf } from 'oraksil/net';
import type { VNode } from 'preact';
import { useShell } from '../shell.ts';
import { scoreText } from '../words/phrases.ts';
import { seatName } from './names.ts';
import { useTogetherWords } from './words.ts';

interface StandingsProps {
  readonly match: Match;
  /** Each seat's ping, in milliseconds. */
  readonly pings?: readonly (number | undefined)[] | undefined;
}

/** A race's players with the leader first, or those of a shared game with each one's own score. */
export function Standings({ match, pings }: StandingsProps): VNode {
  const shell = useShell();
  const words = useTogetherWords();
  const { scores } = match.playOf(0).run.status;
  const rows = match.isRace
    ? standingsOf(match)
    : match.seats.map((player, seat) => ({ ...player, seat, place: undefined, score: scores?.[seat], isOut: false }));
  return (
    <ol class="standings" aria-label={words.standings}>
      {rows.map((row) => {
        const { seat, place, score, isOut, isAway } = row;
        const ping = pings?.[seat];
        const note = (isOut && words.out) || (isAway && words.away) || (ping !== undefined && words.ping(ping));
        return (
          <li
            key={seat}
            data-own={match.localSeats.includes(seat) || undefined}
            data-out={(isOut && !match.isOver) || undefined}
          >
            <span>{place ?? `${seat + 1}P`}</span>
            <bdi>{seatName(shell, row, seat)}</bdi>
            <span class="figure">{score !== undefined && scoreText(score)}</span>
            {note && !match.isOver && <span class="note">{note}</span>}
          </li>
        );
      })}
    </ol>
  );
}
