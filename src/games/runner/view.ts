import { combineViews } from 'oraksil/browser';
import { view as arcade } from './arcade/view.ts';
import { view as classic } from './classic/view.ts';
import { runner } from './rules.ts';

export const view = combineViews(runner, [arcade, classic]);
