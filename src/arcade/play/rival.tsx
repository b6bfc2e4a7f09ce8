import { type Run, scoreLead, whyUnranked } from 'oraksil';
import type { VNode } from 'preact';
import { hasInputs } from '../../core/replay/has-inputs.ts';
import type { Claim } from '../../core/replay/replay.ts';
import { useShell } from '../shell.ts';
import { scoreText } from '../words/phrases.ts';

/** During play: the gap to the ghost or, where a link held no inputs, to the score that it claims. */
export function RivalGap({ run, ghost, rival }: { run: Run; ghost: Run | undefined; rival: Claim }): VNode {
  const { words } = useShell();
  const gap = scoreLead(run.game, run, run.status.score, (ghost?.status ?? rival.result).score);
  return (
    <p class="ghost-gap" data-ahead={gap >= 0 || undefined}>
      <bdi>{rival.by || (ghost ? words.ghost : words.target)}</bdi> {gap >= 0 ? '▲' : '▼'} {scoreText(Math.abs(gap))}
      {!ghost && ` (${words.unchecked})`}
    </p>
  );
}

/** After play: who won. Where low is best, a run that was not won loses to any that was. */
export function RivalVerdict({ run, rival }: { run: Run; rival: Claim }): VNode {
  const { words } = useShell();
  const verdicts = words.verdicts[hasInputs(rival) ? 'ghost' : 'claim'];
  const [isOut, isRivalOut] = [run.status, rival.result].map(
    (result) => whyUnranked(run.game, { conditions: { mode: run.conditions.mode }, result }) === 'notWon',
  );
  const gap = scoreLead(run.game, run, run.status.score, rival.result.score);
  const byScore = gap === 0 ? verdicts.tied : verdicts[gap > 0 ? 'won' : 'lost'](scoreText(Math.abs(gap)));
  const byFinishing = words.finishVerdicts[isOut ? (isRivalOut ? 'neither' : 'rival') : 'player'];
  return (
    <>
      <p>{isOut || isRivalOut ? byFinishing : byScore}</p>
      {!hasInputs(rival) && <p class="note warning">{words.claimUnchecked(scoreText(rival.result.score))}</p>}
    </>
  );
}
