import {
  colours,
  type GameEvent,
  heading,
  rect,
  removeWhere,
  seededRandom,
  TICKS_PER_SECOND,
  type Vector,
} from 'oraksil';
import type { Burst, Effect, Spread } from '../view/effect.ts';
import type { DrawList } from './draw-list.ts';
import { drawPopups, POPUP_TICKS, type Popup } from './popups.ts';

const MOST_PARTICLES = 1200;
const MOST_POPUPS = 40;
const FLASH_TICKS = 12;
/** Flashes are at least this far apart, which keeps them under three a second. */
const FLASH_SPACING = TICKS_PER_SECOND / 2;
const SHAKE_DECAY = 0.86;

interface Particle extends Vector {
  readonly burst: Burst;
  readonly velocity: Vector;
  readonly colour: number;
  readonly size: number;
  readonly life: number;
  age: number;
}

/** Particles, rings, labels, shake and flashes. They live outside the state, and age with the ticks that are shown. */
export class Effects {
  private readonly random = seededRandom(0, 'effects');
  private particles: Particle[] = [];
  private popups: Popup[] = [];
  private shake = 0;
  private flash = { colour: 0, age: FLASH_SPACING };

  clear(): void {
    this.particles = [];
    this.popups = [];
    this.shake = 0;
    this.flash.age = FLASH_SPACING;
  }

  start(effect: Effect, { at, value }: GameEvent): void {
    this.shake = Math.max(this.shake, effect.shake ?? 0);
    if (effect.flash !== undefined && this.flash.age >= FLASH_SPACING) this.flash = { colour: effect.flash, age: 0 };
    if (!at) return;
    for (const burst of effect.bursts ?? []) {
      const count = Math.min(burst.count, MOST_PARTICLES - this.particles.length);
      for (let made = 0; made < count; made++) this.particles.push(this.particleOf(burst, at));
    }
    if (effect.ring || effect.label) this.popups.push({ ...at, effect, value, age: 0, isCovered: false });
    if (this.popups.length > MOST_POPUPS) this.popups.shift();
  }

  advance(): void {
    this.shake *= SHAKE_DECAY;
    this.flash.age++;
    removeWhere(this.popups, (popup) => ++popup.age >= POPUP_TICKS);
    removeWhere(this.particles, (particle) => {
      const { velocity, burst } = particle;
      velocity.x *= burst.drag ?? 0.94;
      velocity.y = velocity.y * (burst.drag ?? 0.94) + (burst.gravity ?? 0);
      particle.x += velocity.x;
      particle.y += velocity.y;
      return ++particle.age >= particle.life;
    });
  }

  draw(drawList: DrawList): void {
    for (const particle of this.particles) drawParticle(drawList, particle);
    drawPopups(drawList, this.popups);
    const isShaking = !drawList.reducedMotion && this.shake > 0.5;
    drawList.shake = heading(drawList.tick * 137, isShaking ? this.shake : 0);
    if (!drawList.reducedMotion && this.flash.age < FLASH_TICKS) {
      const alpha = 0.4 * (1 - this.flash.age / FLASH_TICKS);
      drawList.rect(rect(0, 0, drawList.width, drawList.height), this.flash.colour, { layer: '(flash)', alpha });
    }
  }

  private particleOf(burst: Burst, at: Vector): Particle {
    const sample = (spread: Spread): number => (typeof spread === 'number' ? spread : this.random.between(...spread));
    const scatter = heading(sample([0, 360]), Math.sqrt(this.random.next()) * (burst.scatter ?? 0));
    return {
      x: at.x + scatter.x,
      y: at.y + scatter.y,
      burst,
      velocity: heading(sample(burst.angle ?? [0, 360]), sample(burst.speed ?? [1, 4])),
      colour: this.random.pick(burst.colours ?? [colours.white]),
      size: sample(burst.size ?? [1, 3]),
      life: sample(burst.life ?? [15, 30]),
      age: 0,
    };
  }
}

function drawParticle(drawList: DrawList, particle: Particle): void {
  const { sprite, blend = 'normal' } = particle.burst;
  const progress = particle.age / particle.life;
  const options = { layer: 'effects', drift: particle.velocity, blend };
  if (sprite) {
    drawList.sprite(sprite, particle, {
      ...options,
      anchor: 'centre',
      frame: progress * drawList.framesOf(sprite).length,
    });
    return;
  }
  const side = Math.ceil(particle.size * (1 - progress)) * (drawList.view.pixelSize ?? 1);
  drawList.rect(rect(particle.x - side / 2, particle.y - side / 2, side, side), particle.colour, options);
}
