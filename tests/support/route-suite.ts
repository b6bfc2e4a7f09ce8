// The tests of the routes, which run on each kind of database.
import { join } from 'node:path';
import fc from 'fast-check';
import { sql } from 'kysely';
import { Run, readReplay, replayOf, verifyReplay, writeReplay } from 'oraksil';
import { bots } from 'oraksil/games';
import { expect, test } from 'vitest';
import { joinBytes } from '../../src/core/replay/bytes.ts';
import { unpackEnvelope } from '../../src/core/replay/envelope.ts';
import { packEnvelope } from '../../src/core/replay/write.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { openDatabase } from '../../src/server/storage/database.ts';
import { expireRuns } from '../../src/server/storage/expiry.ts';
import { oraksil } from './command.ts';
import { anyDamage, play, recorded, SEEDED } from './runs.ts';
import { botRun, secretOf, useServers } from './server.ts';

const DAY = 24 * 60 * 60 * 1000;
const ODD_GAME = join(import.meta.dirname, 'odd-game.ts');
const [LOW, MIDDLE, HIGH, TOP] = [600, 900, 1200, 1500].map((ticks, index) => botRun({ ticks, seed: index + 1 }));
const scoreOf = (run) => run.status.score;
const withConditions = (run, changes) =>
  writeReplay({ ...replayOf(run), conditions: { ...run.conditions, ...changes } });

async function inDatabase(location, work) {
  const connection = await openDatabase(location);
  return work(connection).finally(() => connection.db.destroy());
}

/** `newDatabase` gives the location of an empty one. */
export function testRoutes(newDatabase) {
  const startOn = useServers();
  const start = async (options = {}) => {
    const database = await newDatabase();
    return { database, ...(await startOn({ database, ...options })) };
  };

  test('a board has each player’s best, best first, and removing a run brings back their next', async () => {
    const server = await start();
    const low = await server.send('가을', LOW);
    expect(low).toMatchObject({ status: 201, score: scoreOf(LOW), rank: 1 });
    expect(await server.send('Bo', MIDDLE)).toMatchObject({ status: 201, rank: 1 });
    const high = await server.send('가을', HIGH);
    expect(await server.send('가을', botRun({ ticks: 1000, seed: 9 }))).toMatchObject({ status: 201, rank: 1 });
    expect(await server.board()).toEqual([`가을 ${scoreOf(HIGH)}`, `Bo ${scoreOf(MIDDLE)}`]);
    expect(await server.board('racer?mode=classic&seed=1')).toEqual([`가을 ${scoreOf(LOW)}`]);
    expect([await server.board('racer'), await server.board('racer?mode=&seed=')]).toEqual([[], []]);
    expect((await server.ask('GET', 'boards/racer?mode=classic', { player: 'Bo' })).own).toMatchObject({
      name: 'Bo',
      rank: 2,
    });
    expect((await server.ask('GET', `runs/${low.id}`)).text).toBe(recorded(LOW, { by: '가을' }));

    const remove = async (id, player) => (await server.ask('DELETE', `runs/${id}`, { player })).status;
    expect([
      await remove(high.id),
      await remove(high.id, 'Bo'),
      await remove(high.id, '가을'),
      await remove(high.id, '가을'),
    ]).toEqual([401, 403, 204, 404]);
    expect((await server.ask('GET', `runs/${high.id}`)).status).toBe(404);
    expect(await server.board()).toEqual([
      `가을 ${scoreOf(botRun({ ticks: 1000, seed: 9 }))}`,
      `Bo ${scoreOf(MIDDLE)}`,
    ]);
    expect(await server.ask('DELETE', 'runs', { player: '가을' })).toMatchObject({ removed: 2 });
    expect(await server.board()).toEqual([`Bo ${scoreOf(MIDDLE)}`]);
  });

  test('a changed score, tuning, option or revision never reaches a board', async () => {
    const server = await start();
    const replay = replayOf(HIGH);
    const easy = botRun({ game: 'shooter', mode: 'arcade', options: { difficulty: 'easy' }, ticks: 1500 });
    const forged = [
      writeReplay({ ...replay, result: { ...replay.result, score: 99_999 } }),
      writeReplay({ ...replay, checks: [], result: { ...replay.result, score: 99_999 } }),
      withConditions(botRun({ tuning: { passPoints: 100 } }), { tuning: {} }),
      withConditions(easy, { options: { ...easy.conditions.options, difficulty: 'hard' } }),
      withConditions(HIGH, { revision: 99 }),
      withConditions(HIGH, { seed: 77 }),
      withConditions(HIGH, { mode: 'arcade' }),
      withConditions(HIGH, { mode: '__proto__' }),
      writeReplay({ ...replay, game: 'pong' }),
    ];
    for (const text of forged)
      expect(await server.send('Eve', text)).toMatchObject({ status: 422, error: expect.any(String) });

    const classic = botRun({ game: 'shooter' });
    const unranked = [
      recorded(botRun({ tuning: { passPoints: 100 } })),
      recorded(botRun({ revision: 1 })),
      recorded(botRun({ save: { floor: 1 } })),
      recorded(botRun({ game: 'shooter', mode: 'arcade', options: { start: 'stage2' }, ticks: 60 })),
      withConditions(classic, { options: { ...classic.conditions.options, difficulty: 'hard' } }),
    ];
    for (const text of unranked) {
      const { status, rank, id } = await server.send('Eve', text);
      expect([status, rank, (await server.ask('GET', `runs/${id}`)).text]).toEqual([201, null, text]);
    }
    expect(await server.send('Slow', LOW, { speed: 50 })).toMatchObject({ status: 201, rank: 1 });
    expect(await server.send('Eve', easy)).toMatchObject({ status: 201, rank: 1 });
    const boards = [
      'racer?mode=classic',
      'racer?mode=classic&board.slowed=yes',
      'shooter',
      'shooter?difficulty=easy',
      'shooter?mode=classic',
    ];
    expect(await Promise.all(boards.map(server.board))).toEqual([
      [],
      [`Slow ${scoreOf(LOW)}`],
      [],
      [`Eve ${scoreOf(easy)}`],
      [],
    ]);
  });

  test('the same play under another name, encoded again, padded or cut short takes no second place', async () => {
    const server = await start();
    const first = await server.send('Ann', HIGH);
    const replay = { ...replayOf(HIGH), by: 'Eve' };
    const same = [
      writeReplay(replay),
      writeReplay({ ...replay, checks: [], speed: 50 }),
      `\uFEFFLook: https://example.org/#/replay/${writeReplay(replay).replace(/.{60}/g, '$&\r\n')}`,
      packEnvelope(joinBytes([unpackEnvelope(writeReplay(replay)).body, Uint8Array.of(99, 3, 1, 2, 3)])),
    ];
    for (const text of same)
      expect(await server.send('Eve', text)).toMatchObject({ status: 200, id: first.id, rank: null });

    /** The same inputs, but for what `change` does to each, and the number of ticks. */
    const copy = (ticks, change) => {
      const [run, source] = [new Run(HIGH.game, HIGH.conditions), new Run(HIGH.game, HIGH.conditions, HIGH.inputLog)];
      while (run.now < ticks) run.step(source.advance() ? change({ ...source.tick.input }) : {});
      return run;
    };
    const idleBoth = (input) => (input.left || input.right ? input : { ...input, left: true, right: true });
    for (const run of [copy(1201, (input) => input), copy(1199, (input) => input), copy(1200, idleBoth)]) {
      expect(scoreOf(run)).toBe(scoreOf(HIGH));
      expect(await server.send('Eve', run)).toMatchObject({ status: 201, rank: null });
    }
    expect(await server.board()).toEqual([`Ann ${scoreOf(HIGH)}`]);
  });

  test('a run that was sent for its link is not listed until its own player enters it, and they can rename it', async () => {
    const server = await start();
    const { id, ...linked } = await server.send('Ann', LOW, {}, '?board=no');
    expect([linked.status, linked.rank, (await server.send('Eve', LOW)).rank, await server.board()]).toEqual([
      201,
      null,
      null,
      [],
    ]);
    expect(await server.send('Ann', LOW)).toMatchObject({ status: 200, id, rank: 1 });
    expect(await server.send('Ann', LOW, { by: 'Anna' }, '?board=no')).toMatchObject({ status: 200, id, rank: 1 });
    expect([await server.board(), readReplay((await server.ask('GET', `runs/${id}`)).text).by]).toEqual([
      [`Anna ${scoreOf(LOW)}`],
      'Anna',
    ]);
  });

  test('two servers that start together share one database, and runs that are sent at once are each listed once', async () => {
    const database = await newDatabase();
    const servers = await Promise.all([startOn({ database }), startOn({ database })]);
    const sending = [LOW, MIDDLE, HIGH, TOP].flatMap((run) => servers.map((server) => server.send('Ann', run)));
    const statuses = (
      await Promise.all([
        ...sending,
        ...servers.map((server, index) => server.send(`Twin ${index}`, botRun({ seed: 8 }))),
      ])
    ).map(({ status }) => status);
    expect(statuses.sort()).toEqual([...Array(5).fill(200), ...Array(5).fill(201)]);
    expect(await servers[1].board()).toEqual([`Ann ${scoreOf(TOP)}`, expect.stringMatching(/^Twin/)]);
  });

  test('a database from a newer version is refused, and left as it is', async () => {
    const database = await newDatabase();
    await inDatabase(database, async ({ db }) => {
      await sql`drop table replays`.execute(db);
      await db.updateTable('schema_version').set({ version: 99 }).execute();
      await expect(startOn({ database })).rejects.toThrow(/from a newer Oraksil/);
      expect((await db.introspection.getTables()).map(({ name }) => name).sort()).toEqual(['runs', 'schema_version']);
      expect(await db.selectFrom('schema_version').selectAll().execute()).toEqual([{ version: 99 }]);
    });
  });

  test('runs that hold no place expire by age, or oldest first when they take too much room', async () => {
    let now = 1e12;
    const server = await start({ now: () => now, limits: { keptPlaces: 1 } });
    const ids = [];
    for (const [player, run, query] of [
      ['Ann', LOW],
      ['Ann', TOP],
      ['Bo', MIDDLE],
      ['Cy', HIGH, '?board=no'],
    ]) {
      ids.push((await server.send(player, run, {}, query)).id);
      now += DAY;
    }
    const ownRank = async (player) => (await server.ask('GET', 'boards/racer?mode=classic', { player })).own.rank;
    expect([await ownRank('Ann'), await ownRank('Bo')]).toEqual([1, null]);
    const expire = async (limits, days) => {
      await inDatabase(server.database, (connection) =>
        expireRuns(connection, { ...LIMITS, ...limits }, now + days * DAY),
      );
      return Promise.all(ids.map(async (id) => (await server.ask('GET', `runs/${id}`)).status === 200));
    };
    expect(await expire({}, 80)).toEqual([true, true, true, true]);
    expect(await expire({ keptBytes: recorded(HIGH, { by: 'Cy' }).length }, 0)).toEqual([false, true, true, true]);
    expect(await expire({}, 9999)).toEqual([false, true, true, false]);
    expect(await expire({ keptPlaces: 1 }, 9999)).toEqual([false, true, false, false]);
  });

  test('where low is best the lowest leads, and rules that hang or fill the memory are stopped', async () => {
    const { game } = await import(ODD_GAME);
    const server = await start({ games: [ODD_GAME], limits: { verifyMs: 3000, verifyMegabytes: 64, longestQueue: 1 } });
    const finishedAt = (tick) => {
      const run = new Run(game);
      play(run, tick - 1);
      run.step({ finish: true });
      return run;
    };
    for (const tick of [20, 10, 30]) await server.send(`P${tick}`, finishedAt(tick));
    expect(await server.board('odd')).toEqual(['P10 10', 'P20 20', 'P30 30']);
    expect((await server.ask('GET', 'boards/racer')).status).toBe(404);

    const claiming = (trouble) => withConditions(finishedAt(5), { options: { trouble } });
    const answers = await Promise.all([server.send('Eve', claiming('hang')), server.send('Bo', claiming('hang'))]);
    expect(answers.map(({ status, error }) => `${status} ${error}`).sort()).toEqual([
      expect.stringMatching(/^413.*seconds/),
      expect.stringMatching(/^503.*busy/),
    ]);
    expect((await server.send('Eve', claiming('hoard'))).status).toBe(413);
    expect((await server.send('Eve', claiming('throw'))).status).toBe(422);
    expect((await server.send('P5', finishedAt(5))).rank).toBe(1);
  });

  test('a run that is too large or too long is told the limit that this server has', async () => {
    const server = await start({ limits: { largestRun: 5000, longestRunTicks: 300 } });
    const answers = [await server.send('Eve', recorded(LOW).padEnd(5001)), await server.send('Eve', LOW)];
    expect(answers).toMatchObject([
      { status: 413, error: expect.stringContaining('5000 bytes') },
      { status: 413, error: expect.stringContaining('5 seconds') },
    ]);
  });

  test('forty pupils at one address are let through, and one who floods is not', async () => {
    const server = await start({ trustProxy: true, limits: { writesPerPlayer: 3, writesPerAddress: 45 } });
    const post = (player, forwarded = '10.0.0.1') =>
      server.ask('POST', 'runs', { player, body: 'x', headers: { 'X-Forwarded-For': forwarded } });
    const statusesOf = async (players) =>
      (await Promise.all(players.map((player) => post(player)))).map(({ status }) => status).sort();
    expect(await statusesOf(Array(20).fill('Eve'))).toEqual([400, 400, 400, ...Array(17).fill(429)]);
    expect(await statusesOf(Array.from({ length: 42 }, (_, index) => `Pupil ${index}`))).toEqual(Array(42).fill(400));
    const refused = await post('Late', '1.2.3.4, 10.0.0.1');
    expect([
      refused.status,
      Number(refused.headers.get('Retry-After')) > 0,
      (await post('Late', '10.0.0.2')).status,
    ]).toEqual([429, true, 400]);
    expect(LIMITS.writesPerAddress / 40).toBeGreaterThanOrEqual(30);
  });

  test('names stay text in answers, lists and CSV, and neither they nor secrets are logged or stored bare', async () => {
    const server = await start({ allowOrigins: ['https://class.example'] });
    const names = ['=cmd|"a",b', '<b>\u001b[2J\0\ud800\n', "'); drop table runs;--"];
    const sent = [];
    for (const [index, run] of [HIGH, MIDDLE, LOW].entries())
      sent.push(await server.send(`P${index}`, run, { by: names[index] }));
    expect((await server.ask('GET', 'boards/racer?mode=classic')).entries.map(({ name }) => name)).toEqual([
      names[0],
      '<b>�[2J���',
      names[2],
    ]);
    const scores = (...words) => oraksil('scores', ...words, '--database', server.database);
    expect((await scores('export')).out.split('\n').slice(0, 2)).toEqual([
      expect.stringMatching(/board,rank,score,name,id,player,seed,sent$/),
      expect.stringContaining(`racer/classic/2,1,${scoreOf(HIGH)},"'=cmd|""a"",b",${sent[0].id},`),
    ]);
    expect(await scores('remove', sent[1].id)).toMatchObject({ code: 0, out: 'Removed 1 run of "<b>�[2J���".\n' });
    expect((await scores('list')).out).toMatch(
      new RegExp(`^racer/classic/2\\n +1 .*\\n +2 +${scoreOf(LOW)}  ${sent[2].id}  '\\); drop.*\\n$`),
    );

    const stored = await inDatabase(server.database, ({ db }) => db.selectFrom('runs').selectAll().execute());
    expect(JSON.stringify([server.log, stored])).not.toContain(secretOf('P0').slice(0, 12));
    expect(server.log.map((line) => line.replace(/^\S+ | \d+ ms$/g, ''))).toEqual([
      ...Array(3).fill('POST /api/runs 201'),
      'GET /api/boards/racer 200',
    ]);
    const allowed = async (Origin) =>
      (await server.ask('GET', 'runs/none', { headers: { Origin } })).headers.get('Access-Control-Allow-Origin');
    expect([await allowed('https://class.example'), await allowed('https://other.example')]).toEqual([
      'https://class.example',
      null,
    ]);
  });

  test('no request gets a 500 or a 503, and whatever is on a board afterwards plays to its score', async () => {
    const server = await start({ limits: { writesPerPlayer: 9999 } });
    const good = recorded(botRun({ ticks: 400 }));
    const replay = readReplay(good);
    const tooLong = writeReplay({ ...replay, checks: [], result: { ...replay.result, ticks: 216_001 } });
    const sizes = await Promise.all([
      server.send('Eve', good.padEnd(1024 * 1024 + 1)),
      server.send('Eve', tooLong),
      server.ask('POST', 'runs', { body: good, headers: { Authorization: 'Bearer short' } }),
    ]);
    expect(sizes.map(({ status }) => status)).toEqual([413, 413, 401]);

    const word = fc.oneof(
      fc.constantFrom(
        'racer',
        'classic',
        'hard',
        '__proto__',
        'constructor',
        '',
        '1',
        '-1',
        '1e3',
        '4294967296',
        '\0',
        '%',
        '..',
      ),
      fc.string({ unit: 'grapheme', maxLength: 5 }),
    );
    const header = fc.record(
      { by: fc.string({ unit: 'binary', maxLength: 12 }), speed: fc.integer({ min: 1, max: 100 }) },
      { requiredKeys: [] },
    );
    const changed = fc.tuple(fc.nat(replay.tape.length), fc.integer({ min: 0, max: 255 })).map(([at, byte]) => {
      const { body } = unpackEnvelope(good);
      return packEnvelope(body.with(at % body.length, byte));
    });
    const body = fc.oneof(
      anyDamage(good),
      changed,
      fc.string(),
      fc.uint8Array(),
      fc.tuple(fc.nat(6), header).map(([seed, extras]) => recorded(botRun({ seed, ticks: 150 + 40 * seed }), extras)),
    );
    const query = fc
      .dictionary(
        fc.constantFrom('mode', 'seed', 'difficulty', 'start', 'reached', 'board', 'board.slowed', 'toString'),
        word,
      )
      .map((names) => `?${new URLSearchParams(names)}`);
    const path = fc
      .tuple(fc.constantFrom('runs/', 'boards/', 'boards/shooter#', 'boards/racer#', 'health#', ''), word)
      .map(([route, name]) => (route.endsWith('#') ? route.slice(0, -1) : `${route}x${encodeURIComponent(name)}`));
    const player = fc.constantFrom('A', 'B', 'C', 'D', undefined);
    const request = fc.oneof(
      fc.record({ method: fc.constant('POST'), path: fc.constant('runs'), query, player, body }),
      fc.record({ method: fc.constantFrom('GET', 'GET', 'DELETE', 'PUT', 'POST'), path, query, player }),
    );
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(request, async ({ method, path, query, ...rest }) => {
        const { status, error } = await server.ask(method, path + query, rest);
        seen.add(status);
        expect(status < 300 || (status < 500 && typeof error === 'string')).toBe(true);
      }),
      { ...SEEDED, numRuns: 500, endOnFailure: true },
    );
    expect([...seen].sort()).toEqual([200, 201, 400, 401, 404, 422]);
    const entries = (
      await Promise.all(['', '&board.slowed=yes'].map((more) => server.ask('GET', `boards/racer?mode=classic${more}`)))
    ).flatMap((board) => board.entries);
    expect(entries.length).toBeGreaterThan(1);
    for (const { id, score } of entries) {
      const { verified, run } = verifyReplay(bots.racer.game, readReplay((await server.ask('GET', `runs/${id}`)).text));
      expect([verified, run.status.score, run.conditions.tuning]).toEqual([true, score, {}]);
    }
  });
}
