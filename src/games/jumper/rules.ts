import { combineModes } from 'oraksil';
import { game as arcade } from './arcade/rules.ts';
import { game as classic } from './classic/rules.ts';
import { ignoredTuning } from './retired/ignored-tuning.ts';

/** Each mode is a whole game, in a folder of its own. Start with `classic/rules.ts`. */
export const jumper = combineModes([arcade, classic], { ignoredTuning });
