import type { RunnerScreen } from '../../draw/screen.ts';
import type { RunnerTuning } from '../state.ts';

export type ArcadeScreen = RunnerScreen<keyof RunnerTuning>;
