import { defineBot } from 'oraksil';
import { createPilot } from './bot/pilot.ts';
import { causeOf, distance, wholeCampaign } from './bot/progress.ts';
import { see } from './bot/sight.ts';
import { game } from './rules.ts';

export const bot = defineBot(game, {
  see: (state) => see(state, 0),
  begin: ({ tuning, timingError }) => createPilot(tuning, timingError),
  goals: { arcade: wholeCampaign },
  causeOf,
  distance,
});
