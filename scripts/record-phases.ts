// Records the runs that show each of Iron Turtle's boss phases can be survived on Hard with no hit and no bomb.
// Run it after changing an attack: npx tsx --conditions=source scripts/record-phases.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { botPlayer, playOut, Run, replayOf, writeReplay } from 'oraksil';
import { BOSSES } from '../src/games/shooter/arcade/bosses.ts';
import { bot } from '../src/games/shooter/arcade/bot.ts';
import { game } from '../src/games/shooter/arcade/rules.ts';
import { STARTS } from '../src/games/shooter/arcade/state.ts';

const FOLDER = join(import.meta.dirname, '../tests/fixtures/shooter');
const SEEDS_TRIED = 40;
/** It is in each file's name, so that the runs of earlier revisions are kept. */
const { revision } = game.modes.arcade;

/** The bot's first fight without a hit. Without `fire` it has to outlast every phase, with every turret standing. */
function record(start: (typeof STARTS)[number], fire: boolean): string {
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    const run = new Run(game, { seed, options: { start, difficulty: 'hard' } });
    const player = botPlayer(run, bot);
    const unarmed: typeof player = () => player().map((input) => ({ ...input, fire, bomb: false }));
    playOut(run, unarmed, undefined, ({ hits, boss }) => hits > 0 || boss?.activity === 'sinking');
    if (run.state.hits > 0) continue;
    console.log(`${start}, ${fire ? 'firing' : 'holding fire'}: seed ${seed}, ${run.now} ticks`);
    return writeReplay(replayOf(run));
  }
  throw new Error(
    `The bot was hit by ${start} on each of ${SEEDS_TRIED} seeds. Make the attack easier, or improve the bot.`,
  );
}

mkdirSync(FOLDER, { recursive: true });
for (const start of STARTS.filter((name) => name in BOSSES)) {
  writeFileSync(join(FOLDER, `${start}-broken-${revision}.oraksil`), record(start, true));
  writeFileSync(join(FOLDER, `${start}-outlasted-${revision}.oraksil`), record(start, false));
}
