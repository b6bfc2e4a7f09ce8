/**
 * How the touch controls look. They take the page's font, and these custom properties from any element around them:
 *
 * - `--touch-pad-size` and `--touch-button-size`: widths. No part that is pressed gets smaller than 44 pixels.
 * - `--touch-pad-colour`, `--touch-button-colour` (the first button) and `--touch-other-button-colour`.
 * - `--touch-text-colour`, on the pad and the gesture's label, and `--touch-outline-colour`, also the buttons' text.
 */
export const TOUCH_STYLE = `
:host {
  --outline: var(--touch-outline-colour, #181425);
  display: block;
  color: var(--touch-text-colour, #fff);
  touch-action: none;
  user-select: none;
  -webkit-user-select: none;
  -webkit-touch-callout: none;
  -webkit-tap-highlight-color: transparent;
}
.pad {
  --face: var(--touch-pad-colour, #3a4466);
  display: grid;
  font-size: 24px;
}
.cross {
  grid-template: ". up ." 1fr "left hub right" 1fr ". down ." 1fr / 1fr 1fr 1fr;
  width: max(132px, var(--touch-pad-size, 150px));
  aspect-ratio: 1;
}
.cross::before { grid-area: hub; background: var(--face); content: ""; }
.flat {
  grid-template: "left right" 1fr / 1fr 1fr;
  gap: 4px;
  width: max(92px, var(--touch-pad-size, 168px));
  height: 96px;
}
.pad div {
  display: grid;
  place-content: center;
  background: var(--face);
  box-shadow: inset 0 -5px rgb(0 0 0 / 35%), 0 4px var(--outline);
}
.left { grid-area: left; }
.right { grid-area: right; }
.down { grid-area: down; }
.pad .up { grid-area: up; box-shadow: inset 0 3px rgb(255 255 255 / 20%); }
.gesture { opacity: 0.8; text-align: center; white-space: nowrap; text-shadow: 2px 2px var(--outline); }
.buttons { display: flex; flex-flow: row-reverse wrap-reverse; gap: 6px; }
.button {
  --size: max(44px, var(--touch-button-size, 84px));
  display: grid;
  flex: none;
  place-content: center;
  box-sizing: border-box;
  width: var(--size);
  height: var(--size);
  padding: 0 calc(var(--size) / 8 - 6px);
  border: 3px solid var(--outline);
  border-radius: 50%;
  background: var(--touch-button-colour, #feae34);
  box-shadow: inset 0 -6px rgb(0 0 0 / 25%), inset 0 3px rgb(255 255 255 / 55%);
  color: var(--outline);
  font-size: clamp(12px, var(--size) / 5, 15px);
  line-height: 1.1;
  text-align: center;
}
.button + .button { background: var(--touch-other-button-colour, #2ce8f5); }
.pressed { filter: brightness(1.35); translate: 0 2px; }
`;
