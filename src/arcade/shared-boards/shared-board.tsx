import { type Conditions, whyUnranked } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useWhile } from '../hooks.ts';
import { hashOf } from '../routes.ts';
import { useShell } from '../shell.ts';
import { BOARD_LENGTH } from '../storage/boards.ts';
import { Button } from '../widgets/buttons.tsx';
import { Choices } from '../widgets/fields.tsx';
import { Link } from '../widgets/link.tsx';
import { Panel } from '../widgets/page.tsx';
import { scoreText } from '../words/phrases.ts';
import { type Board, fetchBoard, Refused, removeRun } from './client.ts';
import { ConfirmedButton, Consent } from './consent.tsx';
import { outboxOf } from './outbox.ts';
import { sendRuns } from './sending.ts';
import { useBoardWords } from './words.ts';

const PERIODS = ['all', 'today'] as const;

/** The top of a board, and then the player's own place if it is lower. Each leads to where it can be watched or raced. */
function Entries({ board: { entries, own } }: { board: Board }): VNode {
  const words = useBoardWords();
  const [length, setLength] = useState(BOARD_LENGTH);
  const top = entries.slice(0, length).map((entry, index) => ({ ...entry, rank: index + 1 }));
  const shown = own && !top.some(({ id }) => id === own.id) ? [...top, own] : top;
  if (shown.length === 0) return <p class="note">{words.nobody}</p>;
  return (
    <>
      <ol class="runs">
        {shown.map(({ id, name, score, rank }) => (
          <li key={id} aria-current={id === own?.id || undefined}>
            <Link to={hashOf('s', id)}>
              <span class="rank">{rank ? `${rank}.` : '…'}</span>
              <b class="figure">{scoreText(score)}</b>
              <bdi>{name || words.noName}</bdi>
              {id === own?.id && <span class="note">{words.you}</span>}
            </Link>
          </li>
        ))}
      </ol>
      {entries.length > length && (
        <Button onPress={() => setLength(entries.length)}>{words.showAll(entries.length)}</Button>
      )}
    </>
  );
}

interface SharedBoardProps {
  readonly view: View;
  readonly conditions: Pick<Conditions, 'mode' | 'options'>;
  readonly dailySeed: number;
  readonly hasSlowedRuns: boolean;
}

export function SharedBoard({ view: { game }, conditions, dailySeed, hasSlowedRuns }: SharedBoardProps): VNode | null {
  const shell = useShell();
  const words = useBoardWords();
  const { settings, saves } = shell;
  const [period, setPeriod] = useState<(typeof PERIODS)[number]>('all');
  const [isSlowed, setSlowed] = useState(settings.speed < 100);
  const [isAsking, setAsking] = useState(false);
  const [reads, setReads] = useState(0);
  const [fetched, setFetched] = useState<{ query: string; board: Board | 'unreachable' | 'refused' }>();
  const readAgain = (): void => setReads((count) => count + 1);
  const chosen = {
    mode: conditions.mode,
    ...conditions.options,
    ...(period === 'today' && { seed: dailySeed }),
    ...(isSlowed && { 'board.slowed': 'yes' }),
  };
  const query = String(new URLSearchParams(Object.entries(chosen).map(([name, value]) => [name, String(value)])));
  const waiting = saves.runs.filter(({ unsent, claim }) => unsent && claim.game === game.id).length;

  useWhile(
    (signal) => {
      void fetchBoard(shell, game.id, query)
        .catch((error: unknown) => (error instanceof Refused ? 'refused' : 'unreachable'))
        .then((board) => signal.aborted || setFetched({ query, board }));
      for (const type of ['focus', 'online']) window.addEventListener(type, readAgain, { signal });
    },
    [query, reads, outboxOf(shell).answers.size],
  );

  const board = fetched?.query === query ? fetched.board : undefined;
  // The server keeps no board for this game, or for these choices.
  if (board === 'refused' || whyUnranked(game, { conditions })) return null;
  const own = typeof board === 'object' ? board.own : undefined;
  const tryAgain = (): void => {
    sendRuns(shell);
    readAgain();
  };
  return (
    <Panel title={words.title}>
      <Choices
        label={words.period}
        choices={PERIODS}
        chosen={period}
        text={(name) => words.periods[name]}
        onChoose={(name) => setPeriod(name)}
      />
      {(hasSlowedRuns || settings.speed < 100) && (
        <label class="check">
          <input type="checkbox" checked={isSlowed} onChange={(event) => setSlowed(event.currentTarget.checked)} />
          {words.slowed}
        </label>
      )}
      {typeof board === 'object' && <Entries key={query} board={board} />}
      <p class="note" role="status">
        {[
          !board && shell.words.loading,
          board === 'unreachable' && words.unreachable,
          waiting > 0 && words.waiting(waiting),
        ]
          .filter(Boolean)
          .join(' ') || null}
      </p>
      {board === 'unreachable' && <Button onPress={tryAgain}>{words.tryAgain}</Button>}
      {own && (
        <ConfirmedButton
          key={own.id}
          label={words.remove}
          confirm={words.removeForGood}
          onConfirm={() => removeRun(shell, own.id).then(readAgain, readAgain)}
        />
      )}
      {!settings.sharesScores &&
        (isAsking ? (
          <Consent onAnswer={() => setAsking(false)} />
        ) : (
          <Button onPress={() => setAsking(true)}>{words.join}</Button>
        ))}
    </Panel>
  );
}
