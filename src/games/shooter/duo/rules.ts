import { defineGame, type Status } from 'oraksil';
import { campaignStatus, type Limits, startCampaign, stepCampaign } from '../arcade/campaign.ts';
import { type ArcadeSetup, channels, options } from '../arcade/state.ts';
import { SCREEN } from '../sizes.ts';
import { tendLantern } from './lantern.ts';
import { type DuoState, type DuoTick, events, tuning } from './state.ts';

const PLAYERS = 2;
/** Rollback copies the state on every tick, so these are only a little above the most that Hard needs. */
const LIMITS: Limits = { shots: 48, bullets: 448, scripted: 288, coins: 320 };

function start(setup: ArcadeSetup): DuoState {
  return { ...startCampaign(setup, PLAYERS, LIMITS), lantern: null };
}

function step(state: DuoState, tick: DuoTick): void {
  stepCampaign(state, tick);
  tendLantern(state, tick);
}

function status(state: DuoState): Status {
  const { score, outcome, progress } = campaignStatus(state);
  return { score, outcome, progress, scores: state.cranes.map(({ share }) => Math.round(share)) };
}

export const game = defineGame({
  id: 'shooter',
  size: { width: SCREEN.width, height: SCREEN.height },
  players: PLAYERS,
  channels,
  events,
  options,
  modes: { duo: { revision: 1, tuning, medals: [40_000, 250_000, 2_500_000] } },
  start,
  step,
  status,
  observe: ({ cranes, lives, lantern, bullets, boss }) => [
    ...cranes.flatMap(({ x, y, isDown, bombs, share }) => [x, y, Number(isDown), bombs, share]),
    lives,
    lantern?.nearTicks ?? -1,
    bullets.count,
    boss?.health ?? 0,
  ],
});
