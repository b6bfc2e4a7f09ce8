import { combineModes } from 'oraksil';
import { game as arcade } from './arcade/rules.ts';
import { arcade1 } from './retired/arcade-1.ts';
import { classicWithCakes as classic } from './retired/classic-cakes.ts';
import { ignoredTuning } from './retired/ignored-tuning.ts';

const combined = combineModes([arcade, classic, arcade1], { ignoredTuning });

/** Each mode is a whole game, in a folder of its own. Start with `classic/rules.ts`. */
export const runner: typeof combined = {
  ...combined,
  // Classic's channels come first, as they always have. What a random player presses depends on their order.
  channels: { ...classic.channels, ...arcade.channels },
};
