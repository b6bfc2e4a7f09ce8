import { useState } from 'preact/hooks';
import { useShell } from '../shell.ts';

/** The older way to copy, which needs no permission, and so works in an iframe and on a page without HTTPS. */
function copyByCommand(text: string): boolean {
  const onCopy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', onCopy);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', onCopy);
  return isCopied;
}

/** Copies text, and says how that went. If the clipboard is refused, a field on the page that shows the text is selected. */
export function useCopying(): [status: string, copy: (text: string) => Promise<void>] {
  const { words } = useShell();
  const [status, setStatus] = useState('');
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setStatus(words.copied);
    } catch {
      // The field may be one that the same press has just asked for, and Preact renders in a microtask.
      await Promise.resolve();
      const fields = document.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>('input, textarea');
      const field = [...fields].find(({ value }) => value === text);
      field?.focus();
      field?.select();
      setStatus(copyByCommand(text) ? words.copied : words.copyByHand);
    }
  };
  return [status, copy];
}
