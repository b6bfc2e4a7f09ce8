import type { GameEvent, Run } from 'oraksil';
import type { Language } from '../view/text.ts';
import type { View } from '../view/view.ts';
import { Effects } from './effects.ts';
import { Picture } from './picture.ts';

const GHOST_FAINTNESS = 0.45;

/** How a scene is shown, as opposed to what happens in it. */
export interface Presentation {
  readonly language?: Language;
  readonly portrait?: boolean;
  readonly reducedMotion?: boolean;
  readonly record?: number | undefined;
}

/** Turns a run into pictures. It needs no browser. */
export class Scene {
  readonly picture: Picture;
  private readonly view: View;
  private readonly effects = new Effects();

  constructor(view: View) {
    this.view = view;
    this.picture = new Picture(view);
  }

  /** Call after every tick that is shown, with what it emitted. */
  witness(events: readonly GameEvent[]): void {
    this.effects.advance();
    for (const event of events) {
      const effect = this.view.effects?.[event.name];
      if (effect) this.effects.start(effect, event);
    }
  }

  /** Call after a seek or a restart. */
  cut(): void {
    this.effects.clear();
    this.picture.cut();
  }

  draw(
    run: Run,
    { language = 'en', portrait = false, reducedMotion = false, record }: Presentation = {},
    ghost?: Run,
  ): Picture {
    const { picture, view } = this;
    const words = view.text?.[language] ?? {};
    picture.begin({
      tick: run.now,
      conditions: run.conditions,
      tuning: run.tuning,
      words,
      portrait,
      reducedMotion,
      record,
    });
    view.draw(picture, run.state);
    if (ghost) {
      picture.resetPen(GHOST_FAINTNESS);
      view.drawGhost?.(picture, ghost.state, run.state);
    }
    picture.resetPen();
    this.effects.draw(picture);
    return picture;
  }
}
