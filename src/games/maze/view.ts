import { combineViews } from 'oraksil/browser';
import { view as arcade } from './arcade/view.ts';
import { view as classic } from './classic/view.ts';
import { maze } from './rules.ts';
import { view as versus } from './versus/view.ts';

export const view = combineViews(maze, [arcade, classic, versus]);
