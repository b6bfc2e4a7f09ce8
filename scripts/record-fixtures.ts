// Records a replay of each mode's present revision, where there is none. An existing one must keep playing, so it is
// never replaced.
import { existsSync, writeFileSync } from 'node:fs';
import { attemptGoal, playOut, randomPlayer, replayOf, TICKS_PER_SECOND, writeReplay } from 'oraksil';
import { bots } from 'oraksil/games';

for (const bot of Object.values(bots)) {
  for (const [mode, { revision }] of Object.entries(bot.game.modes)) {
    const path = `tests/fixtures/replays/${bot.game.id}-${mode}-${revision}.oraksil`;
    if (existsSync(path)) continue;
    // The bot goes through the whole game, and random input afterwards covers the ways to lose.
    const { run } = attemptGoal(bot, { mode, seed: 1 });
    playOut(run, randomPlayer(run), run.now + 120 * TICKS_PER_SECOND);
    writeFileSync(path, `${writeReplay(replayOf(run))}\n`);
    console.log(`${path}: ${run.now} ticks, ${run.status.outcome}`);
  }
}
