import { colours, rect, TICKS_PER_SECOND } from 'oraksil';
import { MARKET } from '../../draw/camera.ts';
import { seatColour } from '../art.ts';
import { matchWinner, roundWinner } from '../rounds.ts';
import type { State } from '../state.ts';
import type { VersusScreen } from './hud.ts';
import { fillIn, nameOf } from './names.ts';

const MIDDLE = { x: MARKET.width / 2, y: MARKET.height / 2 };
const CENTRED = { layer: 'sky', align: 'centre' } as const;

/** It stands in the middle, clear of the corners where the cats wait. */
function drawCountIn(screen: VersusScreen, { round, ticksLeft }: State): void {
  screen.rect(rect(MIDDLE.x - 116, MIDDLE.y - 104, 232, 208), colours.ink, { layer: 'sky', alpha: 0.85 });
  screen.text(fillIn(screen.words.round, round + 1), { x: MIDDLE.x, y: MIDDLE.y - 96 }, { ...CENTRED, scale: 3 });
  const count = `${Math.ceil(ticksLeft / TICKS_PER_SECOND)}`;
  screen.text(count, { x: MIDDLE.x, y: MIDDLE.y - 56 }, { ...CENTRED, scale: 10, colour: colours.yellow });
}

function drawResult(screen: VersusScreen, { cats, isDecided }: State): void {
  const { words } = screen;
  const winner = isDecided ? matchWinner(cats) : roundWinner(cats);
  screen.rect(rect(0, MIDDLE.y - 130, MARKET.width, 260), colours.ink, { layer: 'sky', alpha: 0.9 });
  if (winner === undefined) {
    screen.text(words.drawn, { x: MIDDLE.x, y: MIDDLE.y - 46 }, { ...CENTRED, scale: 6 });
    return;
  }
  const line = fillIn(isDecided ? words.winsMatch : words.winsRound, nameOf(screen, winner, 520, 5));
  const isLevel = isDecided && cats.filter(({ roundsWon }) => roundsWon === cats[winner]?.roundsWon).length > 1;
  const top = MIDDLE.y - (isLevel ? 120 : 96);
  screen.sprite('catEating', { x: MIDDLE.x, y: top + 96 }, { layer: 'sky', anchor: 'bottom', frame: winner });
  screen.text(line, { x: MIDDLE.x, y: top + 100 }, { ...CENTRED, scale: 5, colour: seatColour(winner) });
  if (isLevel)
    screen.text(
      `${words.totalsDecide} (${cats[winner]?.total})`,
      { x: MIDDLE.x, y: top + 184 },
      { ...CENTRED, scale: 3 },
    );
}

export function drawNotices(screen: VersusScreen, state: State): void {
  if (state.phase === 'ready') drawCountIn(screen, state);
  else if (state.phase !== 'playing') drawResult(screen, state);
}
