import { defineTeamBot } from 'oraksil';
import { createPilot } from '../arcade/bot/pilot.ts';
import { causeOf, distance, wholeCampaign } from '../arcade/bot/progress.ts';
import { see } from '../arcade/bot/sight.ts';
import { game } from './rules.ts';

export const bot = defineTeamBot(game, {
  see,
  begin: ({ tuning, timingError }) => createPilot(tuning, timingError),
  goals: { duo: wholeCampaign },
  causeOf,
  distance,
});
