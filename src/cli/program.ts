import { Command, CommanderError, Option } from 'commander';
import { GameError, TICKS_PER_SECOND } from 'oraksil';
import { playerModels } from '../core/bots/models.ts';
import { lookUp } from '../core/errors.ts';
import { parseSeed } from '../core/play/seed.ts';
import { LONGEST_RUN } from '../core/time.ts';
import { addOption, addValue, seedRange, wholeNumber } from './arguments.ts';
import { checkCommand } from './commands/check.ts';
import { importCommand } from './commands/import.ts';
import { inspectCommand } from './commands/inspect.ts';
import { lintCommand } from './commands/lint.ts';
import { networkCommand } from './commands/network.ts';
import { runCommand } from './commands/run.ts';
import { skillCommand } from './commands/skill.ts';
import { verifyCommand } from './commands/verify.ts';
import { zipCommand } from './commands/zip.ts';
import { manifest } from './package.ts';
import { printable } from './report.ts';

const BAD_USAGE = 2;
const LONGEST_LAG_MS = 1000;
const TEN_MINUTES = 10 * 60 * TICKS_PER_SECOND;

const program = new Command('oraksil').exitOverride().enablePositionalOptions();

function commandWithReport(name: string, description: string): Command {
  return program.command(name).description(description).option('--json', 'print JSON').allowExcessArguments(false);
}

function lagOption(flag: string, description: string): Option {
  return new Option(`${flag} <ms>`, description)
    .argParser(wholeNumber(flag, 0, LONGEST_LAG_MS))
    .conflicts(['skill', 'save']);
}

function commandThatPlays(name: string, description: string): Command {
  return commandWithReport(name, description)
    .argument('<game>', 'racer, jumper, maze, runner, shooter, or the path of a rules module')
    .option('--mode <mode>', 'the mode to play (default: arcade)')
    .option('--option <name=value>', 'an option of the run, such as difficulty=hard', addOption)
    .option('--save <file>', 'start from the save in this JSON file');
}

program
  .description('Serves the arcade, with shared boards. The commands play, verify and check games without a browser.')
  .version(manifest.version)
  .option('--port <number>', 'the port, or 0 for any that is free', wholeNumber('--port', 0, 65535), 5080)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--no-open', 'do not open a browser')
  .option('--database <path or URL>', 'a SQLite file, or postgres://… (default: a file in your data folder)')
  .option('--site <dir>', 'serve this built site instead of the arcade')
  .option(
    '--game <path>',
    'the rules module of a game to keep boards for; may be repeated (default: the five)',
    addValue,
  )
  .option('--allow-origin <URL>', 'another site whose arcade may use these boards; may be repeated', addValue)
  .option('--trust-proxy', "take each caller's address from X-Forwarded-For")
  .allowExcessArguments()
  .helpCommand(true)
  .action(async (flags, { args: [stray] }: Command) => {
    if (stray !== undefined)
      lookUp(Object.fromEntries(program.commands.map((command) => [command.name(), command])), stray, 'command');
    // The server and `new` load their libraries only when asked for, so that the other commands start sooner.
    await (await import('./commands/serve.ts')).serveCommand(flags);
  });

commandThatPlays('run', 'play one run and report its result')
  .option('--seed <number>', 'the course', parseSeed, 1)
  .addOption(
    new Option('--player <who>', 'who plays (default: the bot, if there is one)').choices([
      'bot',
      'idle',
      'random',
      ...Object.keys(playerModels),
    ]),
  )
  .option('--ticks <number>', 'stop after this many ticks', wholeNumber('--ticks', 0, LONGEST_RUN), TEN_MINUTES)
  .option('--record <file>', 'save the replay')
  .option('--write-save <file>', 'write the save that the run ends with, as JSON')
  .action(runCommand);

commandWithReport('verify', 'play replays again and compare them with what they recorded')
  .argument('<file or link...>')
  .option('--game <path>', 'the rules module, for a game of your own')
  .action(verifyCommand);

commandThatPlays('check', "have the bot play each seed to the game's goal, and test that the rules are deterministic")
  .addOption(new Option('--seeds <A-B>', 'the seeds to play').argParser(seedRange).default(seedRange('1-5'), '1-5'))
  .option('--skill', 'instead, have the three model players play each seed, and report how far they get')
  .addOption(lagOption('--latency', 'instead, have bots play over a simulated network with this delay between players'))
  .addOption(lagOption('--jitter', 'the most by which that delay varies'))
  .action((game, flags) => {
    if (flags.latency !== undefined || flags.jitter !== undefined) return networkCommand(game, flags);
    return (flags.skill ? skillCommand : checkCommand)(game, flags);
  });

commandWithReport('lint', 'name the lines of the rules, and of what they import, that would not repeat in a replay')
  .argument('<rules>', 'the path of a rules module')
  .action(lintCommand);

commandWithReport('inspect', 'describe a replay, backup, BulletML pattern, sprite sheet or map')
  .argument('<file>')
  .option('--picture <png>', "draw a map's visible tile and image layers into this file")
  .option('--level <name>', 'the level of an LDtk project to describe and draw (default: the first)')
  .action(inspectCommand);

program
  .command('new')
  .description('create a project of your own')
  .argument('<dir>', 'a folder that is new or empty')
  .option('--from <game>', 'starter, platformer, adventure, racer, jumper, maze, runner or shooter', 'starter')
  .addOption(
    new Option('--page <kind>', 'the whole arcade, or the game alone in a plain page of your own')
      .choices(['arcade', 'plain'])
      .default('arcade'),
  )
  .allowExcessArguments(false)
  .action(async (dir, flags) => (await import('./commands/new.ts')).newCommand(dir, flags));

program
  .command('import')
  .description('turn a PNG, a sprite sheet or a map into a module that rules and views can import')
  .argument('<file>', 'a PNG, a JSON, XML, plist or atlas descriptor, a Tiled map or an LDtk project')
  .option('--image <png>', "the sheet's image (default: the one that it names, beside it)")
  .option('--out <file>', 'the module to write (default: beside the file, ending in .ts)')
  .allowExcessArguments(false)
  .action(importCommand);

program
  .command('zip')
  .description('pack a built site for itch.io')
  .argument('<folder>', 'the folder that holds index.html')
  .argument('<file>', 'the zip to write')
  .allowExcessArguments(false)
  .action(zipCommand);

const scores = program.command('scores').description("list, export or remove the server's scores");
const loadScores = (): Promise<typeof import('./commands/scores.ts')> => import('./commands/scores.ts');

/** `--database` may stand before or after the action's name. */
function scoresAction(name: string, description: string): Command {
  return scores
    .command(name)
    .description(description)
    .option('--database <path or URL>', "the server's database")
    .allowExcessArguments(false);
}

scores.option('--database <path or URL>', "the server's database");
scoresAction('list', "list each board, with every player's best run")
  .option('--all', 'list every run')
  .option('--json', 'print JSON')
  .action(async (_, command: Command) => (await loadScores()).listScores(command.optsWithGlobals()));
scoresAction('export', 'write the same as CSV')
  .option('--all', 'write every run')
  .action(async (_, command: Command) => (await loadScores()).exportScores(command.optsWithGlobals()));
scoresAction('remove', 'remove a run')
  .argument('<id>', "the run's id, or its short link")
  .option('--player', 'remove every run of the player who sent it')
  .action(async (id, _, command: Command) => (await loadScores()).removeScore(id, command.optsWithGlobals()));

try {
  await program.parseAsync();
} catch (error) {
  const isHelp = error instanceof CommanderError && error.exitCode === 0;
  // Anything else was thrown by a game's own code, and its maker needs to know where.
  const location = error instanceof Error ? (error.stack?.match(/\n\s+(at .*)/)?.[1] ?? '') : '';
  if (!(error instanceof CommanderError))
    console.error(printable(error instanceof GameError ? error.message : `${error} (${location})`));
  process.exitCode = isHelp ? 0 : BAD_USAGE;
}
