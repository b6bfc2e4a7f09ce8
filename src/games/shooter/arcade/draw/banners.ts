import { colours, fadeAt } from 'oraksil';
import { drawBanner } from '../../draw/hud.ts';
import type { ShooterScreen } from '../../draw/screen.ts';
import { ACTIVITY_TICKS } from '../boss.ts';
import { sectionOf } from '../sections.ts';
import { INTRO_TICKS } from '../stages.ts';
import type { State } from '../state.ts';

const STAGES = [
  ['stage1', 'sea1'],
  ['stage2', 'sea2'],
  ['stage3', 'sea3'],
] as const;
/** A warning has gone half a second before its boss fires. */
const WARNING_TICKS = ACTIVITY_TICKS.arriving - 30;

/** The words for the present stage's number and its sea. */
export function stageWordsOf(state: State): (typeof STAGES)[number] {
  return STAGES[sectionOf(state).stage] ?? STAGES[0];
}

export function drawBanners(screen: ShooterScreen, state: State): void {
  const { words } = screen;
  const { boss, sectionTicks, ending } = state;
  const [stage, sea] = stageWordsOf(state);
  if (sectionOf(state).start === stage)
    drawBanner(screen, words[stage], words[sea], colours.cyan, fadeAt(sectionTicks, INTRO_TICKS));
  if (boss?.activity === 'arriving')
    drawBanner(screen, words.warning, words[boss.name], colours.pink, fadeAt(boss.ticks, WARNING_TICKS));
  if (ending?.outcome === 'won') drawBanner(screen, words.title, words.victory, colours.yellow, 1);
}
