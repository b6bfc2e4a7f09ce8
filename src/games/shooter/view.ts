import { combineViews } from 'oraksil/browser';
import { view as arcadeView } from './arcade/view.ts';
import { MOTION } from './classic/rules.ts';
import { view as classicView } from './classic/view.ts';
import { shooter } from './rules.ts';

const combined = combineViews(shooter, [arcadeView, classicView]);

/** The workshop's motion bench belongs to the whole game, and starts with Classic's table. */
export const view: typeof combined = { ...combined, workshop: { ...combined.workshop, motion: MOTION } };
