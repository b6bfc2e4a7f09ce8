import { combineViews } from 'oraksil/browser';
import { view as arcadeView } from './arcade/view.ts';
import { view as classicView } from './classic/view.ts';
import { view as duoView } from './duo/view.ts';
import { shooter } from './rules.ts';

export const view = combineViews(shooter, [arcadeView, classicView, duoView]);
