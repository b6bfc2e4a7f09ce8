// Counts how many matches of Night Market's Versus the bot wins from each seat, on seeds 1 to the number given.
import { attemptGoal } from 'oraksil';
import { bots } from 'oraksil/games';

const seeds = Number(process.argv[2] ?? 120);

for (const players of ['2', '3', '4']) {
  const attempts = Array.from({ length: seeds }, (_, index) => {
    const { reached, run } = attemptGoal(bots.maze, { mode: 'versus', seed: index + 1, options: { players } });
    return { reached, ...run.status };
  });
  const wins = Array.from(
    { length: Number(players) },
    (_, seat) => attempts.filter(({ winner }) => winner === seat).length,
  );
  const drawn = attempts.filter(({ outcome }) => outcome === 'drawn').length;
  const goals = attempts.filter(({ reached }) => reached).length;
  console.log(
    `${players} players: wins by seat ${wins.join(', ')}; ${drawn} drawn; goal reached on ${goals} of ${seeds}`,
  );
}
