// Names from earlier releases of `oraksil`. They keep working, and docs/renamed.md lists them.
import type { BotInput, BotPolicy, BotSetup } from '../core/bots/bot.ts';
import { GameError } from '../core/errors.ts';
import type { RunOptions } from '../core/play/conditions.ts';
import type { GameTypes } from '../core/play/game.ts';
import type { Channels } from '../core/play/input.ts';
import { type Desync, findDesync } from '../core/replay/desync.ts';

/** @deprecated Use `GameError`. */
export const Mistake: typeof GameError = GameError;
/** @deprecated Use `GameError`. */
export type Mistake = GameError;
/** @deprecated Use `RunOptions`. */
export type Wishes<T extends GameTypes = GameTypes> = RunOptions<T>;
/** @deprecated Use `BotPolicy`. */
export type Mind<Sight, C extends Channels = Channels> = BotPolicy<Sight, C>;
/** @deprecated Use `BotInput`. */
export type Hands<C extends Channels = Channels> = BotInput<C>;
/** @deprecated Use `BotSetup`. */
export type Briefing<T extends GameTypes = GameTypes> = BotSetup<T>;
/** @deprecated Use `Desync`. */
export type Drift = Desync;
/** @deprecated Use `findDesync`. */
export const findDrift: typeof findDesync = findDesync;
