// The types that a step's check.ts imports. See docs/writing-lessons.md.
export type { Drawn } from '../src/playground/lessons/picture.ts';
export type { Check, Mismatch, Trial } from '../src/playground/lessons/trial.ts';
