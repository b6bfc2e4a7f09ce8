import { combineModes } from 'oraksil';
import { game as arcade } from './arcade/rules.ts';
import { game as classic } from './classic/rules.ts';
import { game as duo } from './duo/rules.ts';
import { arcade1 } from './retired/arcade-1.ts';
import { ignoredTuning } from './retired/ignored-tuning.ts';

export const shooter = combineModes([arcade, classic, duo, arcade1], { ignoredTuning });
