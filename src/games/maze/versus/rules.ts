import { defineGame, type Options, type Setup, type Status } from 'oraksil';
import { channels } from '../arcade/state.ts';
import { SCREEN, STREET_COUNT } from '../sizes.ts';
import { coolDown, eatChilli, offerChilli, resolveTouches } from './chilli.ts';
import { planMarket } from './market.ts';
import { moveCats, readTaps } from './movement.ts';
import { cornersFor, matchWinner, newRound, runClock } from './rounds.ts';
import { eatSnacks } from './snacks.ts';
import { events, options, type State, type VersusTick, type VersusTuning } from './state.ts';
import { TUNING } from './tuning.ts';

function start(setup: Setup<VersusTuning, Options<typeof options>>): State {
  // The seed deals the corners, so that none belongs to a seat.
  const corners = setup.course('corners', 0).shuffle(cornersFor(Number(setup.options.players)));
  const standings = corners.map((corner) => ({ corner, total: 0, roundsWon: 0 }));
  return {
    maze: planMarket(setup.course('market', 0)),
    street: setup.course('street', 0).int(0, STREET_COUNT - 1),
    ...newRound(0, standings, setup),
  };
}

function step(state: State, tick: VersusTick): void {
  if (state.phase !== 'result') readTaps(state, tick);
  if (state.phase === 'playing') {
    coolDown(state, tick);
    moveCats(state, tick);
    eatSnacks(state, tick);
    eatChilli(state, tick);
    resolveTouches(state, tick);
    offerChilli(state, tick);
  }
  runClock(state, tick);
}

/** Each player's score is the rounds that they have won. */
function status({ phase, cats }: State): Status {
  const scores = cats.map(({ roundsWon }) => roundsWon);
  const score = Math.max(...scores);
  if (phase !== 'over') return { score, scores, outcome: 'playing' };
  const winner = matchWinner(cats);
  return { score, scores, winner, outcome: winner === undefined ? 'drawn' : 'won' };
}

export const game = defineGame({
  id: 'maze',
  size: SCREEN,
  players: 4,
  channels,
  events,
  options,
  modes: { versus: { revision: 1, tuning: TUNING, isVersus: true } },
  start,
  step,
  status,
  observe: ({ round, ticksLeft, cats }) => [
    round,
    ticksLeft,
    ...cats.flatMap((cat) => [cat.x, cat.y, cat.snacks, cat.total, cat.roundsWon, cat.chilliTicks]),
  ],
});
