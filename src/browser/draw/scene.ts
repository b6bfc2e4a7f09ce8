import type { GameEvent, Run } from 'oraksil';
import type { Seat } from '../view/screen.ts';
import type { Language } from '../view/text.ts';
import type { View } from '../view/view.ts';
import { DrawList } from './draw-list.ts';
import { Effects } from './effects.ts';
import { drawGhosts, type Ghost } from './ghosts.ts';

/** How a scene is shown, as opposed to what happens in it. */
export interface Presentation {
  readonly language?: Language;
  readonly portrait?: boolean;
  readonly reducedMotion?: boolean;
  readonly record?: number | undefined;
  readonly seats?: readonly Seat[] | undefined;
  readonly look?: string | undefined;
}

/** Turns a run into draw lists. It needs no browser. */
export class Scene {
  readonly drawList: DrawList;
  private readonly view: View;
  private readonly effects = new Effects();

  constructor(view: View) {
    this.view = view;
    this.drawList = new DrawList(view);
  }

  /** Call after every tick that is shown, with what it emitted. */
  handleEvents(events: readonly GameEvent[]): void {
    this.effects.advance();
    for (const event of events) {
      const effect = this.view.effects?.[event.name];
      if (effect) this.effects.start(effect, event);
    }
  }

  /** Call after a seek or a restart. */
  cut(): void {
    this.effects.clear();
    this.drawList.cut();
  }

  draw(
    run: Run,
    { language = 'en', portrait = false, reducedMotion = false, record, seats = [], look }: Presentation = {},
    ghost?: Run,
    rivals: readonly Ghost[] = [],
  ): DrawList {
    const { drawList, view } = this;
    const words = view.text?.[language] ?? {};
    drawList.begin({
      tick: run.now,
      conditions: run.conditions,
      tuning: run.tuning,
      words,
      portrait,
      reducedMotion,
      record,
      seats,
      look,
    });
    view.draw(drawList, run.state);
    drawGhosts(drawList, ghost ? [{ run: ghost }] : rivals, run.state);
    drawList.resetStyle();
    this.effects.draw(drawList);
    return drawList;
  }
}
