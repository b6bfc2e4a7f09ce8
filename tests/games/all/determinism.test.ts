import fc from 'fast-check';
import { botPlayer, findDesync, Run, readReplay, replayOf, verifyReplay } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { Scene } from '../../../src/browser/draw/scene.ts';
import { viewOfMode } from '../../../src/browser/view/combine.ts';
import { findDifference } from '../../../src/core/play/plain-data.ts';
import { MODES, viewOf } from '../../support/five.ts';
import { anyScript, perform, randomRun, recorded, SEEDED } from '../../support/runs.ts';

const anySeed = fc.nat(0xffffffff);

describe.each(MODES)('$id $mode', ({ id, mode, game, bot }) => {
  test('any inputs replay to the same result', () => {
    fc.assert(
      fc.property(anySeed, anyScript(game), (seed, script) => {
        const played = perform(new Run(game, { mode, seed }), script);
        const { verified, run } = verifyReplay(game, readReplay(recorded(played)));
        expect([verified, findDifference(run.state, played.state)]).toEqual([true, undefined]);
      }),
      { ...SEEDED, numRuns: 10 },
    );
  });

  test('a snapshot, a detour and a restore change nothing', () => {
    fc.assert(
      fc.property(anySeed, anyScript(game), anyScript(game), anyScript(game), (seed, before, detour, after) => {
        const straight = perform(new Run(game, { mode, seed }), [...before.slice(0, 8), ...after]);
        const winding = perform(new Run(game, { mode, seed }), before.slice(0, 8));
        const snapshot = winding.snapshot();
        perform(winding, detour).restore(snapshot);
        perform(winding, after);
        expect([findDifference(winding.state, straight.state), winding.check()]).toEqual([undefined, straight.check()]);
      }),
      { ...SEEDED, numRuns: 6 },
    );
  });

  test('the state stays plain data, and holds all that the rules remember', () => {
    expect(findDesync(game, replayOf(randomRun(game, { mode, seed: 11 }, 600)))).toBeUndefined();
  });

  test('drawing leaves the state untouched, in either shape and with a ghost', async () => {
    const view = viewOfMode(await viewOf(id), { mode });
    const scene = new Scene(view);
    const run = new Run(game, { mode, seed: 2 });
    const ghost = new Run(game, { mode, seed: 2 });
    const player = botPlayer(run, bot);
    while (run.now < 2400 && !run.over) {
      run.step(...player());
      ghost.step();
      scene.handleEvents(run.events);
      if (run.now % 37 !== 1) continue;
      const before = [run.snapshot(), ghost.snapshot()];
      const { layers } = scene.draw(run, { portrait: run.now % 2 === 0, language: run.now % 3 ? 'en' : 'ko' }, ghost);
      view.music(run.state);
      view.workshop.hitboxes(run.state, run.tuning);
      expect(findDifference(before, [run.snapshot(), ghost.snapshot()])).toBeUndefined();
      const commands = Object.values(layers).flatMap((layer) => layer.commands);
      expect(commands.length).toBeGreaterThan(5);
      expect(
        commands.filter(
          (command) => command.kind !== 'swarm' && !Number.isFinite(command.x + command.y + command.alpha),
        ),
      ).toEqual([]);
    }
  });
});
