import { combineModes } from 'oraksil';
import { game as arcade } from './arcade/rules.ts';
import { game as classic } from './classic/rules.ts';
import { arcade1 } from './retired/arcade-1.ts';
import { ignoredTuning } from './retired/ignored-tuning.ts';
import { game as versus } from './versus/rules.ts';

/** Each mode is a whole game, in a folder of its own. Start with `classic/rules.ts`. */
export const maze = combineModes([arcade, classic, versus, arcade1], { ignoredTuning });
