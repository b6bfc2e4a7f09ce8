import { replayOf } from 'oraksil';
import { desyncReplays, type Match, type MatchEnd, standingsOf } from 'oraksil/net';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MissionList, NewLooks } from '../missions/mission-list.tsx';
import type { RunMissions } from '../missions/run-missions.ts';
import { useMashGuard } from '../play/mash-guard.ts';
import { MedalProgress } from '../play/medal-progress.tsx';
import { hashOf } from '../routes.ts';
import { useServerParts } from '../shared-boards/use-server-parts.ts';
import { type Shell, useShell } from '../shell.ts';
import { Button } from '../widgets/buttons.tsx';
import { Card } from '../widgets/card.tsx';
import { downloadReplay } from '../widgets/download.ts';
import { Link } from '../widgets/link.tsx';
import { scoreText } from '../words/phrases.ts';
import { keptSeats, matchRunId } from './keep-match.ts';
import { isolated, seatName } from './names.ts';
import { Standings } from './standings.tsx';
import { TOGETHER_WORDS, useTogetherWords } from './words.ts';

function titleOf(shell: Shell, match: Match): string {
  const { outcome, winner } = match.playOf(0).settled;
  const leaders = match.isRace ? standingsOf(match).filter(({ place }) => place === 1) : [];
  if (leaders.length > 1) return shell.words.outcomes.drawn;
  const seat = leaders[0]?.seat ?? winner;
  const player = match.seats[seat ?? -1];
  if (seat === undefined || !player) return shell.words.outcomes[outcome === 'playing' ? 'lost' : outcome];
  return TOGETHER_WORDS[shell.language].wins(isolated(seatName(shell, player, seat)));
}

interface MatchCardProps {
  readonly match: Match;
  /** What can be done next. */
  readonly rematch: ComponentChildren;
  readonly exits: ComponentChildren;
}

interface MatchResultProps extends MatchCardProps {
  readonly id: string;
  readonly missions: RunMissions | undefined;
}

export function MatchResultCard({ id, match, missions, rematch, exits }: MatchResultProps): VNode {
  const shell = useShell();
  const words = useTogetherWords();
  const boards = useServerParts();
  const isGuarded = useMashGuard();
  const [isAsking, setAsking] = useState(false);
  const [kept] = keptSeats(match);
  const runId = kept === undefined ? undefined : matchRunId(id, kept);
  const { run, settled } = match.playOf(match.localSeats[0] ?? standingsOf(match)[0]?.seat ?? 0);
  const isTeam = !match.isRace && !run.game.modes[run.conditions.mode]?.isVersus && settled.winner === undefined;
  if (isAsking && boards && runId) return <boards.ConsentCard runId={runId} onClose={() => setAsking(false)} />;
  return (
    <Card title={titleOf(shell, match)} isGuarded={isGuarded}>
      {isTeam && <p class="big figure">{scoreText(settled.score)}</p>}
      <Standings match={match} />
      {runId && (isTeam || match.localSeats.length === 1) && <MedalProgress run={run} />}
      {missions && match.localSeats.length === 1 && <MissionList missions={missions} isOver />}
      {missions && <NewLooks missions={missions} />}
      {isTeam && match.seats.some(({ isBot }) => isBot) && <p class="note">{words.withBot}</p>}
      {rematch}
      <div class="row">
        {runId && (
          <Link class="button small" to={hashOf('run', runId)} intent="watch">
            {shell.words.watch}
          </Link>
        )}
        <Button onPress={() => downloadReplay(replayOf(run))}>{shell.words.saveFile}</Button>
        {exits}
      </div>
      {boards && runId && <boards.SharedPlace runId={runId} onAsk={() => setAsking(true)} />}
    </Card>
  );
}

/** For a match that the server stopped before its end. */
export function StoppedCard({ match, end, rematch, exits }: MatchCardProps & { readonly end: MatchEnd }): VNode {
  const shell = useShell();
  const words = useTogetherWords();
  const isGuarded = useMashGuard();
  const sides = end.reason === 'desync' ? end.sides : [];
  const [one = '', other = ''] = sides.map((side) => isolated(seatName(shell, side, side.seat)));
  const save = (side: number): void => {
    const replay = end.reason === 'desync' && desyncReplays(match, end)[side];
    if (replay) downloadReplay(replay);
  };
  return (
    <Card title={words.stopped} isGuarded={isGuarded}>
      <p role="alert">
        {end.reason === 'desync'
          ? words.desync(end.tick, one, other)
          : end.reason !== 'finished' && words.ends[end.reason]}
      </p>
      <div class="row">
        {sides.map(({ seat }, side) => (
          <Button key={seat} onPress={() => save(side)}>
            {words.replayOf(side === 0 ? one : other)}
          </Button>
        ))}
      </div>
      {rematch}
      <div class="row">{exits}</div>
    </Card>
  );
}
