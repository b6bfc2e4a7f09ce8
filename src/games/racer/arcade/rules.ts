import { defineGame, type Setup } from 'oraksil';
import { SCREEN } from '../sizes.ts';
import { planAhead } from './course.ts';
import { resolveHits, slideToStop } from './crashes.ts';
import { serveFares } from './fares.ts';
import { crossHazards, scrollHazards, windOn } from './hazards.ts';
import { advanceStage, decayCombo, scoreDistance, scoreNearMisses } from './scoring.ts';
import { channels, events, type RacerTick, type RacerTuning, type State } from './state.ts';
import { applyPedals, newTaxi, steerTaxi } from './taxi.ts';
import { driveTraffic } from './traffic.ts';
import { TUNING } from './tuning.ts';

function start(setup: Setup<RacerTuning>): State {
  const { tuning } = setup;
  const state: State = {
    taxi: newTaxi(tuning),
    cars: [],
    hazards: [],
    stops: [],
    odometer: 0,
    sectionsPlanned: 0,
    stage: 1,
    stageStartTick: 0,
    score: 0,
    lives: tuning.lives,
    crashes: 0,
    fares: 0,
    combo: 0,
    comboTicks: 0,
    endingTicksLeft: tuning.endingTicks,
  };
  planAhead(state, setup);
  return state;
}

function step(state: State, tick: RacerTick): void {
  if (state.lives === 0) {
    slideToStop(state);
    return;
  }
  applyPedals(state, tick);
  steerTaxi(state, tick, windOn(state.taxi, state.hazards, tick.tuning));
  planAhead(state, tick);
  driveTraffic(state, tick);
  scrollHazards(state);
  crossHazards(state, tick);
  resolveHits(state, tick);
  serveFares(state, tick);
  scoreDistance(state, tick);
  scoreNearMisses(state, tick);
  decayCombo(state, tick);
  advanceStage(state, tick);
}

export const game = defineGame({
  id: 'racer',
  size: { width: SCREEN.width, height: SCREEN.height },
  channels,
  events,
  modes: { arcade: { revision: 1, tuning: TUNING, medals: [3000, 7000, 35_000] } },
  start,
  step,
  status: ({ score, endingTicksLeft }) => ({ score, outcome: endingTicksLeft > 0 ? 'playing' : 'lost' }),
  observe: ({ taxi, odometer, lives }) => [taxi.x, taxi.y, odometer, lives],
});
