import { readReplay } from 'oraksil';
import { writeBackup } from '../../src/arcade/storage/backup.ts';
import { botRace } from './racing.ts';

export const backupOf = (runs, more = {}) => writeBackup({ settings: {}, progress: {}, runs, ...more });
export const entry = (id, ticks, at = 1) => ({ id, at, open: false, replay: botRace(ticks).text });
export const scoreOf = ({ replay }) => readReplay(replay).result.score.toLocaleString('en');

/** Changes the database behind the arcade's back. */
export function tamper(tab, entries, version = undefined) {
  return tab.page.evaluate(
    ([writes, wanted]) =>
      new Promise((resolve) => {
        indexedDB.open('oraksil:oraksil', wanted).onsuccess = ({ target: { result } }) => {
          const transaction = result.transaction([...result.objectStoreNames], 'readwrite');
          for (const [store, key, value] of writes) transaction.objectStore(store).put(value, key);
          transaction.oncomplete = () => resolve(result.close());
        };
      }),
    [entries, version],
  );
}

/** Imports a backup in a new tab, and gives the tab and what it said. */
export async function importBackup(arcade, text, context = undefined) {
  const tab = await arcade.open('#/settings', context);
  await tab.upload('Import', text);
  return { tab, message: await tab.page.getByText('Imported').textContent() };
}
