import { medalCount, medalScores, type Run, whyUnranked } from 'oraksil';
import type { VNode } from 'preact';
import { useShell } from '../shell.ts';
import { Medals } from '../widgets/medals.tsx';
import { scoreText } from '../words/phrases.ts';

/** The medals that a finished run has earned, and what the next one takes. */
export function MedalProgress({ run }: { run: Run }): VNode | null {
  const { words } = useShell();
  const { game, conditions, status } = run;
  const ended = { conditions, result: status };
  const medals = medalScores(game, ended);
  if (medals.length === 0 || whyUnranked(game, ended)) return null;
  const count = medalCount(game, ended);
  const next = medals[count];
  return (
    <p class="row">
      <Medals count={count} />
      {next !== undefined && <span class="note">{words.nextMedal(words.medals[count] ?? '', scoreText(next))}</span>}
    </p>
  );
}
