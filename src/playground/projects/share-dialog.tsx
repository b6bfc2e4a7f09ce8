import type { VNode } from 'preact';
import { isLoopback, publicAddress } from '../../arcade/public-address.ts';
import { hashOf } from '../../arcade/routes.ts';
import { useShell } from '../../arcade/shell.ts';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { useCopying } from '../../arcade/widgets/copy.ts';
import { usePlaygroundWords } from '../words/index.ts';
import { Dialog } from '../workbench/dialog.tsx';
import { codeSize, type Project } from './project.ts';
import { LARGEST_SHARED_CODE, writeShareLink } from './share-link.ts';

export function ShareDialog({ project, onClose }: { project: Project; onClose(): void }): VNode {
  const words = usePlaygroundWords();
  const [status, copy] = useCopying();
  const data = writeShareLink(project);
  const address = publicAddress(useShell());
  const link = data && address + hashOf('code', data);
  const leftOut = Object.keys(project.assets);
  return (
    <Dialog title={words.share} onClose={onClose}>
      {link ? (
        <>
          <p>{words.shareNote}</p>
          <input
            type="text"
            readOnly
            aria-label={words.link}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          {leftOut.length > 0 && <p class="warning">{words.notInLink(leftOut.join(', '))}</p>}
          {isLoopback(address) && <p class="note">{words.localLink}</p>}
          <div class="row">
            <Button onPress={() => copy(link)}>{words.copyLink}</Button>
            <span role="status">{status}</span>
          </div>
        </>
      ) : (
        <p role="alert">
          {words.tooLargeToShare(Math.ceil(codeSize(project.sources) / 1000), LARGEST_SHARED_CODE / 1000)}
        </p>
      )}
    </Dialog>
  );
}
