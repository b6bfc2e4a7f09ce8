// What a server adds to the result card and to the card for a challenge.
import { type Replay, whyUnranked, writeReplay } from 'oraksil';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useWhile } from '../hooks.ts';
import { useShell } from '../shell.ts';
import { Button } from '../widgets/buttons.tsx';
import { Card } from '../widgets/card.tsx';
import { sendRun } from './client.ts';
import { Consent } from './consent.tsx';
import { outboxOf } from './outbox.ts';
import { useBoardWords } from './words.ts';

/** A name that is being typed is sent once typing has paused for this long. */
const RENAME_DELAY_MS = 600;

/** A finished run's place on the shared board. A player who has never been asked is offered one. */
export function SharedPlace({ runId, onAsk }: { runId: string; onAsk(): void }): VNode | null {
  const shell = useShell();
  const words = useBoardWords();
  const outbox = outboxOf(shell);
  const run = shell.saves.runs.find(({ id }) => id === runId);
  const game = run && shell.views.get(run.claim.game)?.game;
  if (!game || whyUnranked(game, run.claim)) return null;
  if (shell.saves.settings.sharesScores === undefined) return <Button onPress={onAsk}>{words.join}</Button>;
  const answer = outbox.answers.get(runId);
  const unanswered = run.unsent && (outbox.isWaiting ? words.later : words.sending);
  return (
    <p class="note" role="status">
      {!answer
        ? unanswered
        : answer === 'refused'
          ? words.refused
          : answer.rank
            ? words.place(answer.rank)
            : words.noPlace}
    </p>
  );
}

export function ConsentCard({ runId, onClose }: { runId: string; onClose(): void }): VNode {
  return (
    <Card title={useBoardWords().title} onBack={onClose}>
      <Consent runId={runId} onAnswer={onClose} />
    </Card>
  );
}

interface ShortLinkMakerProps {
  readonly replay: Replay;
  readonly by: string | undefined;
  readonly isMade: boolean;
  onMade(id: string): void;
}

/** Sends a run for its short link: at once if the player shares their scores, and otherwise when they ask. */
export function ShortLinkMaker({ replay, by, isMade, onMade }: ShortLinkMakerProps): VNode | null {
  const shell = useShell();
  const words = useBoardWords();
  const [tries, setTries] = useState(Number(shell.settings.sharesScores || isMade));
  const [hasFailed, setFailed] = useState(false);
  useWhile(
    (signal) => {
      if (tries === 0) return;
      const send = (): void =>
        void sendRun(shell, writeReplay({ ...replay, by }), false).then(
          ({ id }) => onMade(id),
          () => setFailed(true),
        );
      const timer = setTimeout(send, isMade ? RENAME_DELAY_MS : 0);
      // A new name still goes if the card is closed straight after it, but not if another is typed.
      signal.addEventListener('abort', () => (shell.settings.name.trim() || undefined) !== by && clearTimeout(timer));
    },
    [tries, by],
  );
  if (isMade) return null;
  if (tries > 0 && !hasFailed) return <p class="note">{words.makingShortLink}</p>;
  const ask = (): void => {
    setFailed(false);
    setTries(tries + 1);
  };
  return (
    <>
      <Button onPress={ask}>{words.makeShortLink}</Button>
      <p class={hasFailed ? 'note warning' : 'note'}>{hasFailed ? words.noShortLink : words.shortLinkNote}</p>
    </>
  );
}
