import { type Conditions, Mistake, type Replay, readReplay, type Wishes } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { loadPainter } from '../../browser/painter/load.ts';
import { inSlices } from '../../browser/slices.ts';
import { quote } from '../../core/mistake.ts';
import { parseSeed, settleConditions } from '../../core/play/conditions.ts';
import { verifyInSteps } from '../../core/replay/verify.ts';
import { recentOf } from '../keeping/boards.ts';
import { choicesOf, isLocked, progressKey } from '../keeping/choices.ts';
import type { KeptRun } from '../keeping/kept-run.ts';
import { type Intent, type Shell, useShell } from '../shell.ts';
import { Waiting } from '../widgets/waiting.tsx';
import { Complaint } from '../words/phrases.ts';
import { freshOpening, type Opening, Play } from './play.tsx';

/** The conditions that an address asks for, with the player's own unlocks. */
export function wishesOf(shell: Shell, { game }: View, query: URLSearchParams): Wishes {
  const mode = query.get('mode') || game.defaultMode;
  if (!Object.hasOwn(game.modes, mode))
    throw new Complaint(shell.words.noSuchMode(quote(mode), Object.keys(game.modes).join(', ')));
  const options = Object.entries(game.options).map(([name, option]) => [
    name,
    'choices' in option
      ? query.get(name) || option.default
      : Math.min(option.most, shell.vault.progress[progressKey(game, name)] ?? 0),
  ]);
  const seed = query.get('seed');
  const wishes = { mode, seed: seed ? parseSeed(seed) : undefined, options: Object.fromEntries(options) };
  try {
    settleConditions(game, wishes);
  } catch (error) {
    throw error instanceof Mistake ? new Complaint(shell.words.badOptions) : error;
  }
  return wishes;
}

function isAsWished(view: View, conditions: Conditions, wishes: Wishes): boolean {
  const choices = Object.entries(view.game.options).filter(([, option]) => 'choices' in option);
  return (
    conditions.mode === wishes.mode &&
    conditions.seed === (wishes.seed ?? conditions.seed) &&
    choices.every(([name]) => conditions.options[name] === wishes.options?.[name])
  );
}

/** The run that a player would expect to find here: the one asked for, or else their last, if it was left unfinished. */
function suspendedRun(shell: Shell, view: View, wishes: Wishes, intent: Intent | undefined): KeptRun | undefined {
  const recent = recentOf(view.game.id, shell.vault.runs);
  if (typeof intent === 'object') return recent.find(({ id, open }) => id === intent.resume && open);
  const [last] = recent;
  return intent === undefined && last?.open && isAsWished(view, last.claim.conditions, wishes) ? last : undefined;
}

interface PreparedPlayProps {
  readonly view: View;
  wishes(): Wishes;
  readonly intent: Intent | undefined;
  readonly rival?: Replay | undefined;
}

/** Fetches the painter and readies the first run, so that a mistake in either shows as a message. */
export function PreparedPlay({ view, wishes, intent, rival }: PreparedPlayProps): VNode {
  const shell = useShell();
  const prepare = async (signal: AbortSignal, onProgress: (share: number) => void): Promise<Opening> => {
    const kept = suspendedRun(shell, view, wishes(), intent);
    await loadPainter();
    if (!kept) return freshOpening(view, wishes());
    const verdict = await inSlices(verifyInSteps(view.game, readReplay(kept.replay)), { signal, onProgress }).catch(
      (error: unknown) => {
        if (typeof intent === 'object') throw error;
      },
    );
    if (verdict?.verified) return { run: verdict.run, resumed: kept };
    if (typeof intent === 'object') throw new Complaint(shell.words.diverged(verdict?.divergedAtSecond ?? 1));
    return freshOpening(view, wishes());
  };
  return (
    <Waiting work={prepare}>
      {(opening) => (
        <Play view={view} wishes={wishes} rival={rival} opening={opening} startsAtOnce={intent !== undefined} />
      )}
    </Waiting>
  );
}

export function PlayRoute({ view, query }: { view: View; query: URLSearchParams }): VNode {
  const shell = useShell();
  const wishes = (): Wishes => {
    const wished = wishesOf(shell, view, query);
    const choices = choicesOf(view.game, wished.mode ?? '');
    if (
      choices.some(([name, option]) =>
        isLocked(view.game, shell.vault.progress, option, String(wished.options?.[name])),
      )
    ) {
      throw new Complaint(shell.words.locked);
    }
    return wished;
  };
  return <PreparedPlay view={view} wishes={wishes} intent={shell.intent} />;
}
