import type { Language } from '../view/text.ts';
import type { View } from '../view/view.ts';
import type { Binding } from './bindings.ts';
import { GESTURE_WORDS } from './gesture-words.ts';
import { TOUCH_STYLE } from './touch-style.ts';

const ARROWS = { left: '◀', right: '▶', up: '▲', down: '▼' };

/** Each is absent from a game that has no use for it. */
export interface TouchControls {
  /** Its `data-steer` is `cross` (a four-way pad), `flat` (left and right) or `gesture` (only a label). */
  readonly steering: HTMLElement | undefined;
  /** Its `--touch-button-count` is how many it holds. */
  readonly buttons: HTMLElement | undefined;
}

function element(className: string, children: readonly (Node | string)[], data: DOMStringMap = {}): HTMLElement {
  const div = Object.assign(document.createElement('div'), { className });
  div.append(...children);
  Object.assign(div.dataset, data);
  return div;
}

/** Wraps a control so that it styles itself. A content security policy that forbids `<style>` allows an adopted sheet. */
function hostOf(control: HTMLElement, data: DOMStringMap = {}): HTMLElement {
  const host = element('', [], data);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(TOUCH_STYLE);
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheet];
  root.append(control);
  host.setAttribute('aria-hidden', 'true');
  return host;
}

function createSteering(view: View, own: readonly Binding[], language: Language): HTMLElement | undefined {
  const steer = view.controls?.touch?.steer ?? 'pad';
  const directions = new Set(own.flatMap(({ direction, slot }) => (direction && slot === 0 ? [direction] : [])));
  if (directions.size === 0) return undefined;
  if (steer !== 'pad') {
    const label = GESTURE_WORDS[language][steer === 'swipe' ? 'swipe' : 'drag'];
    return hostOf(element('gesture', [`${ARROWS.left} ${label} ${ARROWS.right}`]), { steer: 'gesture' });
  }
  const shape = directions.has('up') || directions.has('down') ? 'cross' : 'flat';
  const arms = [...directions].map((direction) => element(direction, [ARROWS[direction]]));
  return hostOf(element(`pad ${shape}`, arms, { pad: '' }), { steer: shape });
}

function createButtons(view: View, own: readonly Binding[], language: Language): HTMLElement | undefined {
  const automatic = view.controls?.touch?.automatic ?? [];
  const buttons = own
    .filter(({ direction, action }) => !direction && !automatic.includes(action))
    .map(({ action, channel }) => element('button', [view.text?.[language][channel] ?? channel], { action }));
  if (buttons.length === 0) return undefined;
  const host = hostOf(element('buttons', buttons));
  host.style.setProperty('--touch-button-count', String(buttons.length));
  return host;
}

/**
 * The first player's controls for the left and the right thumb. They have no listeners: put them inside the area that
 * `attachTouch` reads. They need no style sheet, and `TOUCH_STYLE` lists the custom properties that adjust them.
 */
export function createTouchControls(view: View, bindings: readonly Binding[], language: Language): TouchControls {
  const own = bindings.filter(({ player }) => player === 0);
  return { steering: createSteering(view, own, language), buttons: createButtons(view, own, language) };
}
