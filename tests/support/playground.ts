import { expect } from 'vitest';
import { writeShareLink } from '../../src/playground/projects/share-link.ts';
import { SITE, useArcade } from './arcade.ts';

/** The policy that docs/publishing.md gives for a host that offers the playground. */
const PLAYGROUND_POLICY =
  "default-src 'self' blob: data:; script-src 'self' blob: 'unsafe-inline' 'unsafe-eval'; style-src 'self' 'unsafe-inline'";

export const linkTo = (sources, name = 'Test') => `#/code/${writeShareLink({ name, sources, assets: {} })}`;

/** A tab of the playground. Its game shows frames only when it is asked to. */
function drivePlayground(tab) {
  const { page } = tab;
  const editor = page.locator('.cm-content');
  const bench = {
    ...tab,
    editor,
    game: () => page.frames()[1],
    problems: page.locator('.problems'),
    async ready() {
      await page.locator('.game-pane[data-phase]').waitFor();
      await editor.waitFor();
      return bench;
    },
    /** The text of the open file. CodeMirror keeps only the visible lines in the page. */
    code: () => editor.evaluate((element) => element.cmTile.view.state.doc.toString()),
    /** Selects some text in the open file, and types over it in one go. */
    async replace(old, text) {
      const from = (await bench.code()).indexOf(old);
      expect(from, old).toBeGreaterThanOrEqual(0);
      await editor.evaluate(
        (element, selection) => {
          element.cmTile.view.dispatch({ selection, scrollIntoView: true });
          element.cmTile.view.focus();
        },
        { anchor: from, head: from + old.length },
      );
      await page.keyboard.insertText(text);
    },
    /** Plays whole ticks, in frames of a tenth of a second. */
    play: (ticks) => bench.game().evaluate((count) => harness.frames(count, 100), Math.ceil(ticks / 6)),
    /** Waits until a field of the state shows a value. */
    async expectState(field, value) {
      await tab.button('State').dispatchEvent('click');
      await page.locator('.tree > li', { hasText: new RegExp(`^${field}: ${value}$`) }).waitFor();
    },
    openFile: (name) => page.locator('.file-tabs').getByRole('button', { name, exact: true }).click(),
    saved: () => page.locator('.save-status[data-state=saved]').waitFor(),
  };
  return bench;
}

/** Like `useArcade`. The type checker takes seconds to start, so a profile has it only if it asks. */
export function usePlayground(folders = { '/games/arcade/': SITE }) {
  const world = useArcade(folders, { policy: PLAYGROUND_POLICY });
  const profile = async ({ hasTypes = false, ...options } = {}) => {
    const context = await world.profile({ viewport: { width: 1366, height: 768 }, ...options });
    if (!hasTypes)
      await context.addInitScript('window.Worker = class extends EventTarget { postMessage() {} terminate() {} }');
    return context;
  };
  return {
    world,
    profile,
    open: async (route, context = undefined) => drivePlayground(await world.open(route, context ?? (await profile()))),
  };
}
