import { colours, fadeAt, rect } from 'oraksil';
import type { RacerScreen } from './screen.ts';

/** Ticks for which the banner shows, in the first stage and in later ones. */
const FIRST_TICKS = 136;
const LATER_TICKS = 266;
/** Ticks of a later banner that go to its title. */
const TITLE_TICKS = 90;
/** Ticks of its fade-in that are skipped, so that it shows in a stage's very first frame. */
const SKIPPED_TICKS = 6;

/**
 * A stage's name shows in the middle of the empty road at the start. Later it is one line at the bottom: the title, and
 * then the subtitle. It is drawn under the cars, so it never hides one.
 */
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
  const style = { layer: 'lamplight', align: 'centre', alpha } as const;
  if (isFirst) {
    screen.text(title, { x, y: 400 }, { ...style, scale: 4, colour: colours.yellow });
    screen.text(subtitle, { x, y: 460 }, style);
    return;
  }
  const isTitle = screen.tick - stageStartTick < TITLE_TICKS;
  screen.rect(rect(114, 768, 320, 32), colours.ink, style);
  screen.text(
    isTitle ? title : subtitle,
    { x, y: 769 },
    { ...style, colour: isTitle ? colours.yellow : colours.white },
  );
}
