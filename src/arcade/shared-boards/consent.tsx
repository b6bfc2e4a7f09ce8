import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useShell } from '../shell.ts';
import { Button } from '../widgets/buttons.tsx';
import { NameField } from '../widgets/fields.tsx';
import { removeAllRuns } from './client.ts';
import { outboxOf } from './outbox.ts';
import { useBoardWords } from './words.ts';

/** Says what would be sent, and asks. `runId` is a run to send besides the player's records. */
export function Consent({ runId, onAnswer }: { runId?: string | undefined; onAnswer(): void }): VNode {
  const shell = useShell();
  const words = useBoardWords();
  const answer = (agrees: boolean): void => {
    void (agrees ? outboxOf(shell).start(runId) : outboxOf(shell).stop());
    onAnswer();
  };
  return (
    <>
      <p class="note">{words.consent}</p>
      <NameField />
      <div class="row">
        <button type="button" class="button small lit" onClick={() => answer(true)}>
          {words.agree}
        </button>
        {/* A player who is still pressing Fire must not agree by accident. */}
        <button type="button" class="button small" data-first onClick={() => answer(false)}>
          {words.decline}
        </button>
      </div>
    </>
  );
}

/** A button that asks once more before it acts. */
export function ConfirmedButton({
  label,
  confirm,
  onConfirm,
}: {
  label: string;
  confirm: string;
  onConfirm(): void;
}): VNode {
  const words = useBoardWords();
  const [isAsking, setAsking] = useState(false);
  const act = (): void => {
    setAsking(false);
    onConfirm();
  };
  return (
    <div class="row">
      <Button onPress={() => setAsking(!isAsking)}>{isAsking ? words.keep : label}</Button>
      {isAsking && <Button onPress={act}>{confirm}</Button>}
    </div>
  );
}

export function SharingSettings(): VNode {
  const shell = useShell();
  const words = useBoardWords();
  const outbox = outboxOf(shell);
  const [status, setStatus] = useState('');
  const removeAll = async (): Promise<void> => {
    setStatus(shell.words.loading);
    await outbox.stop();
    setStatus(await removeAllRuns(shell).then(words.removedAll, () => words.unreachable));
  };
  const onChange = (isOn: boolean): void => {
    setStatus('');
    void (isOn ? outbox.start() : outbox.stop());
  };
  return (
    <>
      <label class="check">
        <input
          type="checkbox"
          checked={shell.settings.sharesScores}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
        {words.share}
      </label>
      <p class="note">{words.consent}</p>
      {shell.settings.secrets.length > 0 && (
        <ConfirmedButton label={words.removeAll} confirm={words.removeAllForGood} onConfirm={removeAll} />
      )}
      <p class="note" role="status">
        {status}
      </p>
    </>
  );
}
