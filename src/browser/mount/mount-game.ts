import { GameError, type GameTypes } from 'oraksil';
import { Speaker } from '../sound/speaker.ts';
import { makeArt } from '../view/make-art.ts';
import type { View } from '../view/view.ts';
import { connectDevices } from './connect.ts';
import { styled } from './layout.ts';
import { MountedGame } from './mounted-game.ts';
import type { MountOptions } from './options.ts';
import { directSurface } from './surface.ts';

/** Adds a row for the touch controls under the playfield. By default it is filled only on a touch screen. */
function addTouchRow(game: MountedGame, isWanted: boolean | undefined): HTMLElement {
  const row = styled({ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: '12px' });
  row.style.setProperty('--touch-pad-size', '132px');
  row.style.setProperty('--touch-button-size', '64px');
  let isShown = isWanted ?? matchMedia('(pointer: coarse)').matches;
  let shown: unknown;
  const fill = (): void => {
    const controls = isShown && game.takesDevices ? game.touchControls : undefined;
    if (controls === shown) return;
    shown = controls;
    // The page's background is not known, so a gesture's label goes without its shadow, in the page's own colour.
    if (controls?.steering?.dataset.steer === 'gesture') {
      controls.steering.style.cssText = '--touch-text-colour: currentColor; --touch-outline-colour: transparent';
    }
    row.replaceChildren(...(controls ? [controls.steering ?? styled({}), controls.buttons ?? ''] : []));
    row.style.padding = controls ? '10px 0' : '0';
  };
  const onPointer = ({ pointerType }: PointerEvent): void => {
    isShown ||= isWanted === undefined && pointerType === 'touch';
    fill();
  };
  game.element.addEventListener('pointerup', onPointer, { signal: game.signal });
  game.signals.addEventListener('change', fill);
  game.element.append(row);
  fill();
  return row;
}

/** The game takes keys, gamepads and gestures only while it has the focus. Otherwise they are the page's. */
function connectByFocus(game: MountedGame, { pauseOnBlur, touchControls }: MountOptions): void {
  const { element, signal } = game;
  const row = addTouchRow(game, touchControls);
  let hasFocus = false;
  const onFocus = (event: FocusEvent): void => {
    hasFocus = event.type === 'focus';
    game.signals.dispatchEvent(new Event('change'));
    if (pauseOnBlur && hasFocus) game.resume();
    if (pauseOnBlur && !hasFocus) game.pause();
  };
  // A finger on the playfield may be about to scroll, so there only a whole tap gives the focus, as browsers do it.
  const onPress = (event: PointerEvent): void => {
    if (event.pointerType !== 'touch' || event.composedPath().includes(row)) element.focus({ preventScroll: true });
  };
  element.tabIndex = 0;
  // Screen readers pass keys on to an application.
  element.role = 'application';
  game.configure({});
  for (const type of ['focus', 'blur'] as const) element.addEventListener(type, onFocus, { signal });
  element.addEventListener('pointerdown', onPress, { signal, capture: true });
  connectDevices(game, {
    keyTarget: element,
    isListening: () => hasFocus,
    touchArea: () => (game.devices.takesGestures ? element : row),
    onListen(listening): void {
      if (game.devices.takesGestures) element.style.touchAction = 'none';
      listening.addEventListener('abort', () => element.style.removeProperty('touch-action'));
    },
  });
}

function connectSound(game: MountedGame, speaker: Speaker): void {
  const { element, signal } = game;
  // Browsers allow sound only after a press somewhere on the page.
  const wake = (): void => void (navigator.userActivation?.hasBeenActive === false || speaker.wake());
  for (const type of ['pointerdown', 'pointerup', 'keydown']) element.addEventListener(type, wake, { signal });
  game.on('resume', wake);
  signal.addEventListener('abort', () => speaker.close());
}

/**
 * Plays one game inside an element: its clock, canvas, keyboard, gamepads, touch controls and sound, and nothing else.
 * Several can share a page, since each takes input only while it has the focus.
 */
export async function mountGame<T extends GameTypes>(
  view: View<T>,
  parent: Element | null,
  options: MountOptions<NoInfer<T>> = {},
): Promise<MountedGame<T>> {
  if (!parent) throw new GameError('mountGame was given no element. Check that the page has one with that id.');
  await makeArt(view as View);
  const renderer = await (await import('../renderer/renderer.ts')).Renderer.create();
  const { sound, paused, pauseOnBlur } = options;
  const speaker = sound === false ? undefined : new Speaker();
  if (sound) speaker?.setVolumes(sound);
  let game: MountedGame<T>;
  try {
    game = new MountedGame(
      view,
      { ...options, paused: paused || pauseOnBlur },
      { surface: directSurface(renderer), speaker },
    );
  } catch (error) {
    renderer.destroy();
    throw error;
  }
  game.signal.addEventListener('abort', () => renderer.destroy());
  connectByFocus(game as MountedGame, options as MountOptions);
  if (speaker) connectSound(game as MountedGame, speaker);
  parent.append(game.element);
  return game;
}
