// Plays random input in every game and mode, and fails on an exception, a NaN, a player out of bounds or growing state.
import { serialize } from 'node:v8';
import { program } from 'commander';
import {
  type Bot,
  botPlayer,
  containsPoint,
  type Game,
  type GameTypes,
  inflate,
  type Rect,
  Run,
  type RunOptions,
  randomPlayer,
  rect,
  seededRandom,
  TICKS_PER_SECOND,
  type Vector,
} from 'oraksil';
import { bots, jumper, maze, racer, runner, shooter } from 'oraksil/games';
import { findStateProblem } from '../src/core/play/plain-data.ts';
import { levels } from '../templates/adventure/assets/house.ts';
import { bot as adventure } from '../templates/adventure/src/game/bot.ts';
import { bot as platformer } from '../templates/platformer/src/game/bot.ts';
import { mapOf } from '../templates/platformer/src/game/levels.ts';

const LONGEST_RUN = 10 * 60 * TICKS_PER_SECOND;
/** The bot's ticks for each random one. The bot is far slower than the rules. */
const BOT_RATIO = 0.5;

const screenOf = ({ size }: Pick<Game, 'size'>, top = 0): Rect => inflate(rect(0, top, size.width, size.height), 1);

const ticks = Number(program.option('--ticks <count>', 'for each game and mode', '1000000').parse().opts().ticks);

/** A mode whose number of players can vary is played with each number in turn. */
function playersFor({ modes, options: { players } }: Game, mode: string, seed: number): RunOptions['options'] {
  if (!players || !('choices' in players) || !modes[mode]?.options?.includes('players')) return {};
  return { players: players.choices[seed % players.choices.length] };
}

/** `largestState` is in bytes. */
function soak<T extends GameTypes>(
  game: Game<T>,
  leader: Bot<T> | Bot,
  largestState: number,
  positionOf: (state: T['state']) => [player: Vector, bounds: Rect],
): void {
  const { id } = game;
  for (const mode of Object.keys(game.modes)) {
    let [played, led, seed, largest] = [0, 0, 0, 0];
    while (played < ticks) {
      seed++;
      const run = new Run(game, {
        mode,
        seed,
        options: playersFor(game as Game, mode, seed) as RunOptions<T>['options'],
      });
      const fail = (what: string): never => {
        throw new Error(`${id} ${mode}, seed ${seed}, tick ${run.now}: ${what}`);
      };
      // Random input loses early, so in some runs the bot plays the first part. Those ticks do not count.
      const isLed = seed > 1 && led <= played * BOT_RATIO;
      const lead = isLed ? seededRandom(seed).int(0, Math.min(ticks, LONGEST_RUN / 2)) : 0;
      const [bot, randomInput] = [botPlayer(run as unknown as Run, leader as Bot), randomPlayer(run)];
      while (!run.over && run.now < LONGEST_RUN && played < ticks) {
        if (run.now < lead) led++;
        else played++;
        run.step(...(run.now < lead ? (bot() as ReturnType<typeof randomInput>) : randomInput()));
        const [player, bounds] = positionOf(run.state);
        if (!containsPoint(bounds, player))
          fail(`the player is at ${player.x}, ${player.y}, outside ${JSON.stringify(bounds)}`);
        if (run.now % TICKS_PER_SECOND !== 0 && !run.over) continue;
        largest = Math.max(largest, serialize(run.state).length);
        const problem = findStateProblem(run.state);
        if (problem || largest > largestState) fail(problem ?? `the state has grown to ${largest} bytes`);
      }
    }
    console.log(
      `${id} ${mode}: ${played} random ticks and ${led} of the bot's, in ${seed} runs; the largest state was ${largest} bytes`,
    );
  }
}

soak(racer, bots.racer, 10_000, ({ taxi }) => [
  taxi,
  inflate(rect(0, 0, racer.size.width - taxi.width, racer.size.height - taxi.height), 1),
]);
// The rabbit wraps half its width past the sides, and falls out of the bottom when it loses.
soak(jumper, bots.jumper, 20_000, ({ rabbit, camera, hearts }) => [
  rabbit,
  hearts > 0 ? inflate(screenOf(jumper, camera.y), 60, 240) : rect(-30, camera.y - 600, 540, 6000),
]);
soak(maze, bots.maze, 10_000, (state) => {
  const market = rect(0, 0, 1202, 902);
  const cats = state.gameMode === 'versus' ? state.cats : [state.cat];
  return [cats.find((cat) => !containsPoint(market, cat)) ?? (cats[0] as Vector), market];
});
// The child falls out of the bottom only into a pit, which ends the run.
soak(runner, bots.runner, 50_000, ({ child, land, phase }) => [
  child,
  rect(land[0]?.x ?? 0, -200, land.length * 50, phase === 'running' ? 1100 : 6000),
]);
// The shooter's swarms are nearly all of its state, and are made at their full size.
soak(shooter, bots.shooter, 1_000_000, (state) => {
  const screen = screenOf(shooter);
  const cranes: readonly [Vector, ...Vector[]] = state.gameMode === 'classic' ? [state.crane] : state.cranes;
  return [cranes.find((crane) => !containsPoint(screen, crane)) ?? cranes[0], screen];
});
// A hurt hero tumbles out of the bottom of the map.
soak(platformer.game, platformer, 20_000, ({ heroes, level }) => [
  heroes.at(-1) as Vector,
  inflate(mapOf(level), 0, 400),
]);
// The hero is a little past a room's edge while the next one fades in.
soak(adventure.game, adventure, 10_000, ({ hero, room }) => [hero, inflate(levels[room], 16)]);
