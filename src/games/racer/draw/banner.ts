import { colours, fadeAt, rect } from 'oraksil';
import type { RacerScreen } from './screen.ts';

/** Ticks for which the banner shows, in the first stage and in later ones. */
const FIRST_TICKS = 136;
const LATER_TICKS = 206;
/** Ticks of its fade-in that are skipped, so that it shows in a stage's very first frame. */
const SKIPPED_TICKS = 6;

/** A stage's name shows in the middle of the empty road at the start, and later at the bottom, out of the way. */
export function drawStageBanner(
  screen: RacerScreen,
  { stage, stageStartTick }: { stage: number; stageStartTick: number },
  title: string,
  subtitle: string,
): void {
  const isFirst = stage === 1;
  const alpha = fadeAt(screen.tick - stageStartTick + SKIPPED_TICKS, isFirst ? FIRST_TICKS : LATER_TICKS, 16);
  if (alpha === 0) return;
  const x = screen.width / 2;
  const [y, scale] = isFirst ? [400, 4] : [738, 2];
  if (!isFirst) screen.rect(rect(114, y - 2, 320, 64), colours.ink, { alpha });
  screen.text(title, { x, y }, { align: 'centre', scale, colour: colours.yellow, alpha });
  screen.text(subtitle, { x, y: y + 15 * scale }, { align: 'centre', alpha });
}
