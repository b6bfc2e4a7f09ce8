import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useCopying } from '../arcade/widgets/copy.ts';
import { useWorkshopWords } from './words.ts';

/**
 * Copies text, and shows it too, to be read or copied by hand, until `source` changes.
 * While the source has mistakes, it says so instead.
 */
export function useCopyOut(source: unknown, hasMistakes = false): [shown: VNode, offer: (text: string) => void] {
  const words = useWorkshopWords();
  const [status, copy] = useCopying();
  const [offered, setOffered] = useState({ text: '', from: '' });
  const from = JSON.stringify(source);
  const isCurrent = offered.from === from;
  const shown = (
    <>
      {isCurrent && !hasMistakes && (
        <textarea class="copied" readOnly rows={4} aria-label={status} value={offered.text} />
      )}
      <p class="note" role="status">
        {isCurrent && (hasMistakes ? words.fixToCopy : status)}
      </p>
    </>
  );
  const offer = (text: string): void => {
    setOffered({ text, from });
    if (!hasMistakes) void copy(text);
  };
  return [shown, offer];
}
