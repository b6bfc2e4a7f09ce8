import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useWhile } from '../../arcade/hooks.ts';
import { useShell } from '../../arcade/shell.ts';
import { type Files, fileName } from '../program/sources.ts';
import { kindOf, modulePathOf, usageOf } from '../projects/file-kinds.ts';
import type { Asset } from '../projects/project.ts';
import { storeOf } from '../projects/project-store.ts';
import { usePlaygroundWords } from '../words/index.ts';

/** Shows or plays a file that is not code, with the code that uses it. */
export function AssetPreview({ path, asset, files }: { path: string; asset: Asset; files: Files }): VNode {
  const shell = useShell();
  const words = usePlaygroundWords();
  const [address, setAddress] = useState<string>();
  const kind = kindOf(path);
  const usage = usageOf(path, files[modulePathOf(path)]);
  useWhile(() => {
    // A `blob:` address has this page's origin, so an SVG that was opened by it could run scripts there.
    const reader = Object.assign(new FileReader(), { onload: () => setAddress(String(reader.result)) });
    if (kind === 'picture' || kind === 'sound')
      void storeOf(shell)
        .blobOf(asset)
        .then((blob) => reader.readAsDataURL(blob));
  }, []);
  return (
    <div class="asset">
      {address && kind === 'picture' && <img src={address} alt={fileName(path)} />}
      {/* biome-ignore lint/a11y/useMediaCaption: it is the learner's own sound */}
      {address && kind === 'sound' && <audio src={address} controls />}
      <p>{usage ? words.useAsset : words.partOfImport}</p>
      {usage && <pre>{usage}</pre>}
    </div>
  );
}
