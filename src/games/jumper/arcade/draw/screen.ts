import type { JumperScreen } from '../../draw/screen.ts';
import type { JumperTuning } from '../state.ts';

export type ArcadeScreen = JumperScreen<keyof JumperTuning>;
