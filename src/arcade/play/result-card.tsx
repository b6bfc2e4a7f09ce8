import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useCommand } from '../hooks.ts';
import { MissionList, NewLooks } from '../missions/mission-list.tsx';
import { HOME, hashOf } from '../routes.ts';
import { ShareCard } from '../screens/share-card.tsx';
import { useServerParts } from '../shared-boards/use-server-parts.ts';
import { useShell } from '../shell.ts';
import { BOARD_LENGTH } from '../storage/boards.ts';
import { nextLevel } from '../storage/choices.ts';
import { Button, PrimaryButton } from '../widgets/buttons.tsx';
import { Card } from '../widgets/card.tsx';
import { Link } from '../widgets/link.tsx';
import { Tags } from '../widgets/tags.tsx';
import { scoreText } from '../words/phrases.ts';
import { useMashGuard } from './mash-guard.ts';
import { MedalProgress } from './medal-progress.tsx';
import type { PlaySession } from './play-session.ts';
import { RivalVerdict } from './rival.tsx';
import { NewGameButton } from './save-cards.tsx';

function RankSummary({ session }: { session: PlaySession }): VNode {
  const { words } = useShell();
  const { rival } = session.course;
  const position = session.board().findIndex(({ id }) => id === session.id) + 1;
  return (
    <>
      {session.isRecord && <p class="new-record">{words.newRecord}</p>}
      {!session.isRecord && session.record !== undefined && (
        <p class="note">
          {words.record} {scoreText(session.record)}
          {position > 1 && position <= BOARD_LENGTH && ` · ${words.rank(position)}`}
        </p>
      )}
      {rival && <RivalVerdict run={session.game.run} rival={rival} />}
    </>
  );
}

export function ResultCard({ session, onRetry }: { session: PlaySession; onRetry(): void }): VNode {
  const shell = useShell();
  const { words } = shell;
  const [isSharing, setSharing] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const boards = useServerParts();
  const isGuarded = useMashGuard();
  const { view, run } = session.game.loop;
  const { score, scores, outcome, winner } = run.status;
  const next =
    outcome === 'won' && !session.course.rival ? nextLevel(run.game, shell.saves.progress, run.conditions) : undefined;
  const { mode, options } = run.conditions;
  const retry = session.gameSave ? words.continueSave : words.retry;
  useCommand('start', isGuarded || isSharing || isAsking ? undefined : onRetry);
  if (isAsking && boards) return <boards.ConsentCard runId={session.id} onClose={() => setAsking(false)} />;
  if (isSharing) return <ShareCard replay={session.replay} onBack={() => setSharing(false)} />;
  const title =
    winner === undefined ? words.outcomes[outcome === 'playing' ? 'lost' : outcome] : words.winner(winner + 1);
  return (
    <Card title={title} isGuarded={isGuarded} onBack={() => shell.go(HOME)}>
      <Tags view={view} run={session.rankedRun} />
      <p class="big figure">{scoreText(score)}</p>
      {scores && (
        <p class="note">{scores.map((own, player) => `${words.player(player + 1)} ${scoreText(own)}`).join(' · ')}</p>
      )}
      <RankSummary session={session} />
      <MedalProgress run={run} />
      <MissionList missions={session.missions} isOver />
      <NewLooks missions={session.missions} />
      {next ? (
        <Link
          class="button primary"
          to={hashOf('play', run.game.id, { mode, ...options, [next.name]: next.choice })}
          intent="start"
          first
        >
          {words.next(shell.label(view, next.choice))}
        </Link>
      ) : (
        <PrimaryButton onPress={onRetry}>{retry}</PrimaryButton>
      )}
      <div class="row">
        {next && <Button onPress={onRetry}>{retry}</Button>}
        {session.gameSave && <NewGameButton />}
        <Button onPress={() => setSharing(true)}>{words.challengeFriend}</Button>
        <Link class="button small" to={hashOf('run', session.id)} intent="watch">
          {words.watch}
        </Link>
        <Link class="button small" to={HOME}>
          {words.home}
        </Link>
      </div>
      {boards && <boards.SharedPlace runId={session.id} onAsk={() => setAsking(true)} />}
    </Card>
  );
}
