import { defineGame } from 'oraksil';
import { events } from '../events.ts';
import { SCREEN } from '../sizes.ts';
import { campaignStatus, type Limits, startCampaign, stepCampaign } from './campaign.ts';
import { type ArcadeSetup, channels, options } from './state.ts';
import { tuning } from './tuning.ts';

const LIMITS: Limits = { shots: 128, bullets: 800, scripted: 400, coins: 800 };

export const game = defineGame({
  id: 'shooter',
  size: { width: SCREEN.width, height: SCREEN.height },
  channels,
  events,
  options,
  modes: { arcade: { revision: 2, tuning, medals: [15_000, 80_000, 1_500_000] } },
  start: (setup: ArcadeSetup) => startCampaign(setup, 1, LIMITS),
  step: stepCampaign,
  status: campaignStatus,
  observe: ({ cranes: [crane], lives, bullets, boss }) => [crane.x, crane.y, lives, bullets.count, boss?.health ?? 0],
});
