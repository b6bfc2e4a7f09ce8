// Playing together in the arcade. Online, every page goes through the real server and a proxy that delays it.
import { join } from 'node:path';
import { readReplay, verifyReplay } from 'oraksil';
import { maze, racer } from 'oraksil/games';
import { describe, expect, onTestFinished, test } from 'vitest';
import { decodeInput } from '../../src/core/play/input.ts';
import { PHONE, SITE, useArcade } from '../support/arcade.ts';
import { useFolder } from '../support/command.ts';
import { delayingProxy, FAST_ROOMS } from '../support/delaying-proxy.ts';
import { uniqueName, useServers } from '../support/server.ts';
import { socketPlayer } from '../support/socket-player.ts';

const { path: folder } = useFolder();
const arcade = useArcade();
const startServer = useServers();

const standings = (tab, within = '.card') => tab.page.locator(`${within} .standings li`).allTextContents();
const storedReplays = async (tab) => (await tab.stored('runs')).map(({ replay }) => readReplay(replay));
const shows = (tab, selector) => tab.page.evaluate((given) => document.querySelector(given) !== null, selector);

async function toResult(tab) {
  await tab.page.evaluate(() => harness.until('.card .standings'));
  await tab.frames(8, 100);
}

describe('on one screen', () => {
  test('two join by their own keys and race side by side, and each run is kept', async () => {
    const tab = await arcade.open('#/game/racer?mode=classic');
    const { keyboard } = tab.page;
    await tab.link('On one screen').click();
    await tab.heading('Players').waitFor();
    // Whoever presses first is Player 1, whichever keys they have.
    for (const key of ['ArrowLeft', 'KeyD', 'Enter']) await keyboard.press(key);
    await tab.page.locator('.playfield canvas').nth(1).waitFor({ state: 'attached' });
    await tab.frames(40, 100);
    await keyboard.press('Escape');
    const paused = await standings(tab, '.notice');
    await tab.frames(20, 100);
    expect(await standings(tab, '.notice')).toEqual(paused);
    await tab.button('Resume').click();
    await keyboard.down('KeyA');
    await toResult(tab);
    const runs = (await tab.stored('runs')).sort((a, b) => a.id.localeCompare(b.id));
    const [first, second] = runs.map(({ replay }) => verifyReplay(racer, readReplay(replay)).run);
    expect([first.over, second.over, first.conditions.seed]).toEqual([true, true, second.conditions.seed]);
    expect([first.inputLog.starts.length, second.inputLog.starts.length]).toEqual([0, 1]);
    await tab.button('Rematch').click();
    await tab.page.locator('.countdown').first().waitFor();
  });

  test('a gamepad joins without pressing Start, a bot takes a seat, and each controls its own cat', async () => {
    const tab = await arcade.open('#/together/maze?mode=versus');
    await tab.button('Add a bot').click();
    await tab.page.keyboard.press('KeyI');
    await tab.page.evaluate(async () => {
      harness.pad.connected = harness.pad.buttons[0].pressed = true;
      await harness.frames(2, 16);
      harness.pad.buttons[0].pressed = false;
    });
    await tab.page.getByText('Gamepad 1').waitFor();
    await tab.button('Start').click();
    await tab.ready();
    await tab.page.evaluate(() => harness.pad.axes.splice(0, 1, -1));
    await tab.page.keyboard.down('KeyK');
    await tab.page.keyboard.down('KeyW');
    await toResult(tab);
    await tab.heading('\u2068Bot 1\u2069 wins!').waitFor();
    const replay = readReplay(await tab.download(() => tab.button('Save replay').click()));
    const { run } = verifyReplay(maze, replay);
    const held = (seat) => {
      const input = decodeInput(run.channels, replay.tape.rows.at(-1), seat);
      return Object.keys(input).filter((channel) => input[channel]);
    };
    expect([run.conditions.options.players, held(1), held(2)]).toEqual(['3', ['down'], ['left']]);
    expect(await tab.stored('runs')).toEqual([]);
  });

  test('with no server, nothing offers a room, and a link to one says why', async () => {
    const tab = await arcade.open('#/game/racer');
    await tab.link('On one screen').waitFor();
    expect(await tab.page.getByText(/room/i).count()).toBe(0);
    await tab.page.goto(`${arcade.address}#/room/BCDFGH`);
    expect(await tab.alert()).toContain('Rooms need a server');
  });
});

describe('online', () => {
  // Several pages play at once, and a small one is quicker to paint.
  const open = async (address) => arcade.open(address, await arcade.profile({ viewport: { width: 480, height: 360 } }));

  async function makeRoom(game) {
    const server = await startServer({ site: SITE, database: join(folder, uniqueName()), limits: FAST_ROOMS });
    const proxy = await delayingProxy(server.address, 15);
    onTestFinished(proxy.close);
    const host = await open(`${proxy.address}#/game/${game}`);
    await host.link('Online, in a room').click();
    await host.page.getByLabel('Your name').fill('<i>가을</i>');
    const link = await host.page.getByLabel('Link', { exact: true }).inputValue();
    return { server, proxy, host, link, code: link.slice(-6) };
  }

  async function start(players, tabs = players) {
    await players.at(-1).page.getByText('<i>가을</i>').waitFor();
    for (const tab of players) await tab.button('I’m ready').click();
    await Promise.all(tabs.map((tab) => tab.ready()));
  }

  /** Gives every page a fifth of a second in turn, with the next of its keys held, until `isDone`. */
  async function play(tabs, isDone, keys = []) {
    for (let turn = 0; !(await isDone(turn)); turn++) {
      const step = async ({ turn, keys }) => {
        const press = (type, at) => keys && dispatchEvent(new KeyboardEvent(type, { code: keys.at(at % keys.length) }));
        press('keyup', turn - 1);
        press('keydown', turn);
        await harness.frames(2, 100, false);
      };
      await Promise.all(tabs.map((tab, index) => tab.page.evaluate(step, { turn, keys: keys[index] })));
    }
  }

  /** A result takes no presses until the keys have been left alone for a moment. */
  async function playToResult(tabs, keys) {
    const allShow = (selector) => async () =>
      (await Promise.all(tabs.map((tab) => shows(tab, selector)))).every(Boolean);
    await play(tabs, allShow('.card .standings'), keys);
    for (const [index, codes] of keys.entries()) for (const code of codes) await tabs[index].page.keyboard.up(code);
    await play(tabs, allShow('.card:not([inert]) .standings'));
  }

  const WANDERING = [
    ['KeyW', 'KeyA', 'KeyA', 'KeyS', 'KeyD', 'KeyS', 'KeyA'],
    ['ArrowDown', 'ArrowRight', 'ArrowUp', 'ArrowRight', 'ArrowLeft'],
  ];

  test('a versus match goes on through a reload, and both keep the same replay', { timeout: 600_000 }, async () => {
    const { host, link } = await makeRoom('maze?mode=versus');
    const guest = await open(link);
    const both = [host, guest];
    await start(both);
    await play(both, (turn) => turn === 100, WANDERING);
    await guest.page.reload();
    await play([host], (turn) => turn === 10, WANDERING);
    await guest.ready();
    await playToResult(both, WANDERING);

    expect(await standings(guest)).toEqual(await standings(host));
    const [[hosts], [guests]] = await Promise.all(both.map(storedReplays));
    const { verified, run } = verifyReplay(maze, hosts);
    expect([verified, run.over, guests.result]).toEqual([true, true, hosts.result]);
    const { starts, rows } = run.inputLog;
    expect(
      starts.filter((tick, change) => tick > 3000 && rows[change][1] !== rows[change - 1][1]).length,
    ).toBeGreaterThan(50);
    await guest.page.reload();
    await guest.button('I’m ready').waitFor();
    expect(await guest.stored('runs')).toHaveLength(1);
  });

  test('a spectator on a phone, who typed the code, follows a race through a dropped connection to the same standings', async () => {
    const { host, link, code, proxy } = await makeRoom('racer?mode=classic');
    const guest = await open(link);
    const spectator = await arcade.open(proxy.address, await arcade.profile(PHONE));
    await spectator.link('Join a room').click();
    await spectator.page.getByLabel('Room code').fill('hello');
    await spectator.button('Join').click();
    expect(await spectator.alert()).toContain('six letters');
    await spectator.page.getByLabel('Room code').fill(` ${code.toLowerCase()} `);
    await spectator.button('Join').click();
    await spectator.button('Just watch').click();
    await host.page.getByText('Watching:').waitFor();
    const all = [host, guest, spectator];
    await start([host, guest], all);
    const keys = [
      ['ArrowLeft', 'ArrowRight'],
      ['KeyD', 'KeyW', 'KeyA'],
    ];
    await play(all, (turn) => turn === 25, keys);
    await spectator.page.locator('.watching').waitFor({ state: 'attached' });
    proxy.cut();
    await playToResult(all, keys);

    const table = await standings(host);
    expect([table.length, await standings(guest), await standings(spectator)]).toEqual([2, table, table]);
    const kept = await Promise.all(all.map(storedReplays));
    expect(kept.map((replays) => replays.map((replay) => verifyReplay(racer, replay).verified))).toEqual([
      [true],
      [true],
      [],
    ]);
    for (const tab of [host, guest]) await tab.button('Rematch').click();
    await spectator.page.locator('.countdown').waitFor();
  });

  test('a duo run enters the shared board', async () => {
    const { server, host, link } = await makeRoom('shooter?mode=duo&difficulty=hard');
    const both = [host, await open(link)];
    await start(both);
    await playToResult(both, [
      ['KeyW', 'KeyW', 'Space'],
      ['ArrowUp', 'ArrowUp', 'KeyZ'],
    ]);
    await host.button('Join the shared board').click();
    await host.button('Agree and send').click();
    await host.page.getByText('No. 1 on the shared board').waitFor();
    const [{ result }] = await storedReplays(both[1]);
    expect(await server.board('shooter?mode=duo&difficulty=hard')).toEqual([`<i>가을</i> ${result.score}`]);
  });

  test('other rules are named before the start, and a mismatch in play gives both replays', async () => {
    const { server, host, code } = await makeRoom('racer?mode=classic');
    const { classic } = racer.modes;
    const withMode = (changes) => ({ game: { ...racer, modes: { classic: { ...classic, ...changes } } } });
    const newer = socketPlayer(server.address, code, withMode({ revision: 99 }));
    await host.page.getByText('Other version').waitFor();
    newer.client.leave();

    const step = (state, tick) => classic.step(state, tick, tick.now === 310 && tick.random('stray').next());
    const { client, until } = socketPlayer(server.address, code, withMode({ step }));
    await until(({ me }) => me);
    client.setReady(true);
    await host.button('I’m ready').click();
    await Promise.all([host.ready(), until(({ match }) => match)]);
    // Each waits for the other, or on a busy machine one would finish the race before the other reached the mismatch.
    const { match } = client;
    for (let time = 0; !(await shows(host, '.card:not([inert]) [role=alert]')); match.update(time, () => [{}])) {
      const lead = match.playOf(0).confirmed - match.now;
      if (lead >= 0) time += 100;
      if (lead <= 0 || client.room.match.end) await host.page.evaluate(() => harness.frames(1, 100, false));
    }
    expect(await host.alert()).toMatch(/differ from tick 31\d on/);
    const save = (index) =>
      host.download(() => host.page.getByRole('button', { name: 'Save the replay of' }).nth(index).click());
    const replays = [await save(0), await save(1)].map(readReplay);
    expect(replays.map((replay) => [replay.by, verifyReplay(racer, replay).verified]).sort()).toEqual([
      ['<i>가을</i>', true],
      ['node', false],
    ]);
    client.leave();
  });

  test('a room that has closed says so', async () => {
    const { host, link } = await makeRoom('jumper');
    await host.button('Leave the room').click();
    await host.link('Join a room').waitFor();
    await host.page.goBack();
    expect([await host.alert(), host.page.url()]).toEqual([
      'There is no room with this code. It may have closed.',
      link,
    ]);
  });
});
