import { combineModes } from 'oraksil';
import { game as arcade } from './arcade/rules.ts';
import { game as classic } from './classic/rules.ts';
import { arcade1 } from './retired/arcade-1.ts';
import { classic1 } from './retired/classic-1.ts';
import { ignoredTuning } from './retired/ignored-tuning.ts';

/** Each mode is a whole game, in a folder of its own. Start with `classic/rules.ts`. */
export const jumper = combineModes([arcade, classic, arcade1, classic1], { ignoredTuning });
