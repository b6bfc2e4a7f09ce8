import type { Replay } from 'oraksil';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { everyFrame } from '../../browser/clock.ts';
import { watchGamepads } from '../../browser/devices/gamepad.ts';
import { useCommand, useWhile } from '../hooks.ts';
import { BOARD_LENGTH, counts, lead, medalCount, medalsOf, unranked } from '../keeping/boards.ts';
import { nextLevel } from '../keeping/choices.ts';
import { HOME, hashOf } from '../routes.ts';
import { ShareCard } from '../screens/share-card.tsx';
import { useShell } from '../shell.ts';
import { Button, PrimaryButton } from '../widgets/buttons.tsx';
import { Card } from '../widgets/card.tsx';
import { Link } from '../widgets/link.tsx';
import { Medals } from '../widgets/medals.tsx';
import { Tags } from '../widgets/tags.tsx';
import { scoreText } from '../words/phrases.ts';
import type { Credit } from './credit.ts';

/** The card ignores presses for this long, and for as long as they keep coming as fast as a mashed button's. */
const GUARD_MS = 550;
const MASH_GAP_MS = 300;

function useMashGuard(): boolean {
  const [isGuarded, setGuarded] = useState(true);
  useWhile(
    (signal) => {
      if (!isGuarded) return;
      let liftsAt: number | undefined;
      let wasPressed = false;
      const press = (): void => {
        wasPressed = true;
      };
      for (const type of ['keydown', 'pointerdown']) window.addEventListener(type, press, { signal });
      signal.addEventListener(
        'abort',
        watchGamepads((command) => command === 'accept' && press()),
      );
      const stop = everyFrame((time) => {
        liftsAt = Math.max(liftsAt ?? time + GUARD_MS, wasPressed ? time + MASH_GAP_MS : 0);
        wasPressed = false;
        if (time >= liftsAt) setGuarded(false);
      });
      signal.addEventListener('abort', stop);
    },
    [isGuarded],
  );
  return isGuarded;
}

function MedalProgress({ credit }: { credit: Credit }): VNode | null {
  const { words } = useShell();
  const { game, conditions, status } = credit.machine.run;
  const medals = medalsOf(game, { conditions });
  if (medals.length === 0 || unranked(game, { conditions }) || !counts(game, credit.replay)) return null;
  const count = medalCount(game, { conditions }, status.score);
  const next = medals[count];
  return (
    <p class="row">
      <Medals count={count} />
      {next !== undefined && <span class="note">{words.nextMedal(words.medals[count] ?? '', scoreText(next))}</span>}
    </p>
  );
}

function Standing({ credit, rival }: { credit: Credit; rival: Replay | undefined }): VNode {
  const { words } = useShell();
  const { game, conditions, status } = credit.machine.run;
  const place = credit.board().findIndex(({ id }) => id === credit.id) + 1;
  const gap = rival && lead(game, conditions.mode, status.score, rival.result.score);
  const verdict = (by: number): string =>
    by === 0 ? words.ghostTied : words[by > 0 ? 'ghostBeaten' : 'ghostAhead'](scoreText(Math.abs(by)));
  return (
    <>
      {credit.isRecord && <p class="new-record">{words.newRecord}</p>}
      {!credit.isRecord && credit.record !== undefined && (
        <p class="note">
          {words.record} {scoreText(credit.record)}
          {place > 1 && place <= BOARD_LENGTH && ` · ${words.rank(place)}`}
        </p>
      )}
      {gap !== undefined && <p>{verdict(gap)}</p>}
    </>
  );
}

export function ResultCard({
  credit,
  rival,
  onRetry,
}: {
  credit: Credit;
  rival: Replay | undefined;
  onRetry(): void;
}): VNode {
  const shell = useShell();
  const { words } = shell;
  const [isSharing, setSharing] = useState(false);
  const isGuarded = useMashGuard();
  const { view, run } = credit.machine;
  const { score, outcome, winner } = run.status;
  const next = outcome === 'won' && !rival ? nextLevel(run.game, shell.vault.progress, run.conditions) : undefined;
  const { mode, options } = run.conditions;
  useCommand('start', isGuarded || isSharing ? undefined : onRetry);
  if (isSharing) return <ShareCard replay={credit.replay} onBack={() => setSharing(false)} />;
  const title =
    winner === undefined ? words.outcomes[outcome === 'playing' ? 'lost' : outcome] : words.winner(winner + 1);
  return (
    <Card title={title} isGuarded={isGuarded} onBack={() => shell.go(HOME)}>
      <Tags view={view} conditions={run.conditions} speed={credit.speed} />
      <p class="big figure">{scoreText(score)}</p>
      <Standing credit={credit} rival={rival} />
      <MedalProgress credit={credit} />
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
        <PrimaryButton onPress={onRetry}>{words.retry}</PrimaryButton>
      )}
      <div class="row">
        {next && <Button onPress={onRetry}>{words.retry}</Button>}
        <Button onPress={() => setSharing(true)}>{words.challengeFriend}</Button>
        <Link class="button small" to={hashOf('run', credit.id)} intent="watch">
          {words.watch}
        </Link>
        <Link class="button small" to={HOME}>
          {words.home}
        </Link>
      </div>
    </Card>
  );
}
