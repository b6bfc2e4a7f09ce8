// The numbers that every player and the server must agree on. docs/online.md states each.
import { TICKS_PER_SECOND } from 'oraksil';

export const TICK_MS: number = 1000 / TICKS_PER_SECOND;
/** In a game that players share, each input takes effect this many ticks after it is given, which hides a short lag. */
export const INPUT_DELAY = 2;
/** A player predicts at most this many ticks. Beyond that the game waits. */
export const PREDICTION_WINDOW = 30;
/** A change of input is sent at once. That nothing has changed is sent after this many ticks. */
export const HEARTBEAT_TICKS = 4;
/** A seat is away once it has been this many ticks behind the leading seat for this long. */
export const AWAY_TICKS = 20;
export const AWAY_MS = 1500;
/** The server holds an away seat at rest up to this many ticks ahead of the others, so that they never wait for it. */
export const FILL_TICKS = 16;
export const COUNTDOWN_MS = 3000;
export const PING_EVERY_MS = 1000;
/** Either side gives up a connection that has been silent for this long. */
export const SILENCE_MS = 15_000;
