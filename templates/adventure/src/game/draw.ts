// Draws the room and all that is in it. What lies over them is in hud.ts.
import { colours, cos, heading, lerp, type Rect, sin, smoothstep, type Vector } from 'oraksil';
import { drawMap, type SpriteOptions } from 'oraksil/browser';
import { findObjects, tweenValue, withChanges } from 'oraksil/parts';
import { levels } from '../../assets/house.ts';
import { frameOf, type Tag } from './art.ts';
import { SWING_TICKS } from './hero.ts';
import { remaining } from './rooms.ts';
import type { GameScreen } from './screen.ts';
import type { Enemy, Hero, State, Thing } from './state.ts';
import { withinReach } from './story.ts';

type Options = Omit<SpriteOptions, 'layer'>;

/** Ticks for which whoever is hit shows white. */
const FLASH_TICKS = 6;
/** These tint the scenery alone, so that whatever matters stands out. */
const MOONLIGHT = 0xa8b4dc;
const LAMPLIGHT = 0xb8acb8;

/** Draws an animation on the bottom edge of a box, with a shadow. `lift` raises it off the ground. */
function drawStanding(screen: GameScreen, tag: Tag, box: Rect, options: Options = {}, lift = 0): void {
  const feet = { x: box.width / 2, y: box.height };
  screen.sprite('shadow', box, { offset: { ...feet, y: feet.y - 1 }, anchor: 'centre', alpha: 0.4, layer: 'floor' });
  screen.sprite('sprites', box, {
    frame: frameOf(tag, screen.tick),
    anchor: 'bottom',
    offset: { ...feet, y: feet.y - lift },
    ...options,
  });
}

/** Draws an animation round a point that is `rise` pixels above the middle of a box. */
function drawFloating(screen: GameScreen, tag: Tag, box: Rect, rise = 0, options: Options = {}): void {
  const offset = { x: box.width / 2, y: box.height / 2 - rise };
  screen.sprite('sprites', box, { frame: frameOf(tag, screen.tick), anchor: 'centre', offset, ...options });
}

function drawGlow(screen: GameScreen, box: Rect, tint: number, scale = 1): void {
  const offset = { x: box.width / 2, y: box.height / 4 };
  const alpha = 0.32 + 0.03 * sin(screen.tick * 4 + box.x);
  screen.sprite('glow', box, { anchor: 'centre', offset, tint, scale, alpha, blend: 'add', layer: 'floor' });
}

function drawBroom(screen: GameScreen, hero: Hero): void {
  const swung = Math.min(1, 1.6 * (1 - hero.swingTicks / SWING_TICKS));
  const ahead = heading(hero.facing, 8);
  const offset = { x: hero.width / 2 + ahead.x, y: hero.height / 2 - 3 + ahead.y };
  drawFloating(screen, 'sweep', hero, 0, { angle: hero.facing, offset, alpha: 1.4 - swung });
  drawFloating(screen, 'broom', hero, 3, { angle: hero.facing + lerp(-70, 60, swung), anchor: { x: 0.2, y: 0.5 } });
}

export function drawHero(screen: GameScreen, hero: Hero): void {
  const { facing, sinceHit, hearts } = hero;
  const tag = facing === 90 ? 'down' : facing === 270 ? 'up' : 'side';
  if (hero.swingTicks > 0 && hearts > 0) drawBroom(screen, hero);
  drawStanding(screen, tag, hero, {
    frame: frameOf(tag, hero.walkTicks),
    flipX: facing === 180,
    angle: hearts === 0 ? Math.min(sinceHit * 8, 90) : 0,
    alpha: sinceHit < screen.tuning.safeTicks && hearts > 0 ? 0.6 : 1,
    silhouette: sinceHit < FLASH_TICKS ? colours.white : undefined,
  });
}

function drawEnemy(screen: GameScreen, enemy: Enemy): void {
  const isWisp = enemy.kind === 'wisp';
  const silhouette = enemy.sinceHit < FLASH_TICKS ? colours.white : undefined;
  if (isWisp) drawGlow(screen, enemy, colours.blue);
  drawStanding(
    screen,
    enemy.kind,
    enemy,
    { flipX: enemy.facing === 0, silhouette },
    isWisp ? 3 + 2 * sin(screen.tick * 5) : 0,
  );
  if (enemy.alertTicks > 0) drawFloating(screen, 'alert', enemy, 24);
}

/** In the ending, the dog runs to the hero and hops. */
function drawTalker(screen: GameScreen, talker: Thing<'talker'>, { ending, hero }: State): void {
  const { who } = talker.properties;
  const way = ending && who === 'dog' ? smoothstep(Math.min(1, 4 * tweenValue(ending, screen.tick))) : 0;
  const box =
    way === 0 ? talker : { ...talker, x: lerp(talker.x, hero.x + 12, way), y: lerp(talker.y, hero.y - 4, way) };
  drawStanding(screen, who, box, {}, ending ? 5 * Math.abs(sin(screen.tick * 8)) : 0);
}

function drawLantern(screen: GameScreen, lantern: Thing<'lantern'>, { progress }: State): void {
  const isLit = lantern.id === progress.lantern;
  if (isLit) drawGlow(screen, lantern, colours.amber, 1.5);
  drawStanding(screen, isLit ? 'lanternLit' : 'lantern', lantern);
}

/** Whoever is lower on the screen is nearer, and is drawn later. */
function drawStanders(screen: GameScreen, state: State): void {
  const room = levels[state.room];
  const standers = [
    { box: state.hero, draw: (): void => drawHero(screen, state.hero) },
    ...state.enemies.map((box) => ({ box, draw: (): void => drawEnemy(screen, box) })),
    ...findObjects(room, 'talker').map((box) => ({ box, draw: (): void => drawTalker(screen, box, state) })),
    ...findObjects(room, 'lantern').map((box) => ({ box, draw: (): void => drawLantern(screen, box, state) })),
  ];
  for (const { draw } of standers.sort((a, b) => a.box.y + a.box.height - b.box.y - b.box.height)) draw();
}

/** Where a firefly is depends on the tick alone, so it needs no state. */
function drawFireflies(screen: GameScreen, room: Rect): void {
  for (let n = 1; n <= (room.width * room.height) / 9000; n++) {
    const turn = screen.tick * 0.5 + n * 97;
    const at: Vector = {
      x: room.x + ((n * 211) % room.width) + 20 * sin(turn),
      y: room.y + ((n * 137) % room.height) + 9 * cos(turn * 1.7),
    };
    screen.sprite('smallGlow', at, {
      anchor: 'centre',
      tint: colours.lime,
      blend: 'add',
      alpha: Math.max(0, sin(turn * 2.3)),
    });
  }
}

export function drawRoom(screen: GameScreen, state: State): void {
  const room = levels[state.room];
  const { ground, shadows, walls, decor, overhead, tops } = room.layers;
  const tint = room.properties.indoors ? LAMPLIGHT : MOONLIGHT;
  screen.camera(state.camera, state.camera.zoom);

  screen.layer('floor');
  for (const layer of [ground, shadows, withChanges(walls, state.changes), decor]) drawMap(screen, { ...layer, tint });
  drawGlow(screen, state.hero, colours.tan, 1.5);

  screen.layer('play');
  for (const lamp of findObjects(room, 'lamp')) {
    drawGlow(screen, lamp, colours.orange);
    drawFloating(screen, 'lamp', lamp, 10);
  }
  for (const door of remaining(state, 'door'))
    drawFloating(screen, door.properties.key ? `${door.properties.key}Lock` : 'seal', door, -2);
  for (const pickup of remaining(state, 'pickup')) {
    const { item } = pickup.properties;
    if (item !== 'coin') drawGlow(screen, pickup, colours.yellow, 0.5);
    drawFloating(screen, item, pickup, 1 + sin(screen.tick * 4 + pickup.x));
  }
  drawStanders(screen, state);

  screen.layer('overhead');
  for (const layer of [overhead, tops]) drawMap(screen, { ...layer, tint });
  if (!room.properties.indoors) drawFireflies(screen, room);
  const talker = state.dialogue.line === null && !state.ending ? withinReach(state) : undefined;
  if (talker) drawFloating(screen, 'speech', state.hero, 22);
}
