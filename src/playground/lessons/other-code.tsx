import type { VNode } from 'preact';
import { useAwaited } from '../../arcade/hooks.ts';
import { useShell } from '../../arcade/shell.ts';
import { Button } from '../../arcade/widgets/buttons.tsx';
import type { Files } from '../program/sources.ts';
import { usePlaygroundWords } from '../words/index.ts';
import { Dialog } from '../workbench/dialog.tsx';

/** Code that the learner may take in place of their own, such as the solution. */
export interface OtherCode {
  readonly heading?: string;
  readonly files: Files;
  readonly action: string;
}

interface OtherCodeProps {
  readonly title: string;
  readonly own: Files;
  readonly others: readonly OtherCode[];
  onTake(files: Files): void;
  onClose(): void;
}

const loadDifference = (): Promise<typeof import('./difference.tsx')> => import('./difference.tsx');

/** Shows other code as a difference from the learner's. Looking changes nothing. */
export function OtherCodeDialog({ title, own, others, onTake, onClose }: OtherCodeProps): VNode {
  const shell = useShell();
  const words = usePlaygroundWords();
  const loading = useAwaited(loadDifference);
  return (
    <Dialog title={title} class="wide" onClose={onClose}>
      <p class="note">{words.differenceNote}</p>
      {others.map(({ heading, files, action }, index) => (
        <section key={index} class="other-code">
          {heading && <h3>{heading}</h3>}
          {'value' in loading ? (
            <loading.value.Difference from={own} to={files} />
          ) : (
            <p>{'error' in loading ? shell.words.notLoaded : shell.words.loading}</p>
          )}
          <Button onPress={() => onTake(files)}>{action}</Button>
        </section>
      ))}
    </Dialog>
  );
}
