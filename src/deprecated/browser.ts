// Names from earlier releases of `oraksil/browser`. They keep working, and docs/renamed.md lists them.
import type { SwarmView } from '../browser/view/screen.ts';

/** @deprecated Use `SwarmView`. */
export type Crowd = SwarmView;
