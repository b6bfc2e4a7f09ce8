import type { VNode } from 'preact';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { useWorkshopWords } from '../words.ts';
import type { DraftControls } from './use-draft.ts';

export function UndoButtons({ draft }: { draft: DraftControls }): VNode {
  const words = useWorkshopWords();
  // Unlike `disabled`, this leaves the focus on a button that has just taken its last step.
  return (
    <>
      {(['undo', 'redo'] as const).map((direction) => (
        <button
          key={direction}
          type="button"
          class="button"
          aria-disabled={!draft.canStep[direction]}
          onClick={() => draft.step(direction)}
        >
          {words[direction]}
        </button>
      ))}
    </>
  );
}

/** Says when a draft is not being saved, and offers the drafts that were set aside. */
export function DraftNotices({ draft }: { draft: DraftControls }): VNode {
  const words = useWorkshopWords();
  return (
    <div class="draft-notices" aria-live="polite">
      {!draft.isSaved && <p class="draft-notice">{words.notSaved}</p>}
      {draft.others.map(({ code, isOutdated, use, discard }, index) => (
        <div key={index} class="draft-notice">
          <p>{use ? (isOutdated ? words.draftOutdated : words.draftSetAside) : words.draftDoesNotFit}</p>
          <textarea readOnly rows={3} wrap="off" aria-label={words.otherDraft} value={code} />
          <div class="row">
            {use && <Button onPress={use}>{words.useDraft}</Button>}
            <Button onPress={discard}>{words.discardDraft}</Button>
          </div>
        </div>
      ))}
    </div>
  );
}
