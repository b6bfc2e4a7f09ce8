// A maker's own page that plays online, as docs/online.md has it, but with the game's bot at the controls.
import { botPlayer, replayOf, writeReplay } from 'oraksil';
import { connectToRoom, mountGame } from 'oraksil/browser';
import { MatchFeed, RoomClient, setupOf } from 'oraksil/net';
import { view as shooter } from '../../../src/games/shooter/view.ts';
import { view as platformer } from '../../../templates/platformer/src/game/view.ts';

const { game: name, mode, secret, room, isHost, ...options } = Object.fromEntries(new URLSearchParams(location.search));
const view = { shooter, platformer }[name];
const parent = Object.assign(document.body.appendChild(document.createElement('div')), { style: 'width: 200px' });

class BotFeed extends MatchFeed {
  bot = botPlayer(this.run, view.bot.forPlayer(this.seat));

  update(time) {
    super.update(time, this.bot);
  }
}

let isMounted = false;
const client = new RoomClient({
  connect: connectToRoom(room),
  now: () => performance.now(),
  secret,
  name: '',
  create: isHost ? setupOf(view.game, { mode, options }) : undefined,
  findGame: () => view,
  onChange() {
    if (client.room && !client.room.match && !client.me.isReady) client.setReady(true);
    if (!client.match || isMounted) return;
    isMounted = true;
    mountGame(view, parent, { inputs: new BotFeed(client.match), sound: false });
  },
});
setInterval(() => client.update(), 200);

Object.assign(window, {
  client,
  /** The replay of the confirmed ticks, and what this browser made of them. */
  confirmed() {
    const play = client.match.playOf(0);
    const { settled, run } = play;
    const checks = run.checks.slice(0, Math.floor(settled.ticks / 60));
    return writeReplay({ ...replayOf(run), result: settled, checks, tape: play.confirmedInputs(settled.ticks) });
  },
});
