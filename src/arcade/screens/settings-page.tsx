import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { LANGUAGES } from '../../browser/view/text.ts';
import { SharingSettings } from '../shared-boards/consent.tsx';
import { useShell } from '../shell.ts';
import { LONGEST_ADDRESS, SLOWEST_SPEED, settingsSchema } from '../storage/settings.ts';
import { Choices, NameField, Slider } from '../widgets/fields.tsx';
import { Page, Panel } from '../widgets/page.tsx';
import { WORDS } from '../words/phrases.ts';
import { BackupSettings } from './backup-settings.tsx';
import { KeySettings } from './key-settings.tsx';

const TEST_TONE = { frequency: 660, wave: 'square', volume: 0.4, sustain: 0.04 } as const;

function isAddress(text: string): boolean {
  return v.is(settingsSchema, { address: text }) && (text === '' || URL.canParse(text));
}

function AddressField(): VNode {
  const { words, settings, saves } = useShell();
  const [draft, setDraft] = useState<string>();
  // Half of an address is often an address too, so bad text falls back to what was there before the typing began.
  const before = useRef(settings.address);
  const onInput = (text: string): void => {
    setDraft(text);
    saves.set('address', isAddress(text.trim()) ? text.trim() : before.current);
  };
  const isWrong = !isAddress(draft?.trim() ?? '');
  const cause = (draft?.trim().length ?? 0) > LONGEST_ADDRESS ? words.longAddress(LONGEST_ADDRESS) : words.badAddress;
  return (
    <>
      <label class="field">
        {words.address}
        <input
          type="url"
          value={draft ?? settings.address}
          aria-invalid={isWrong}
          onFocus={() => Object.assign(before, { current: settings.address })}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <p class={isWrong ? 'note warning' : 'note'} role="status">
        {isWrong ? `${cause} ${words.addressNotSaved(settings.address)}` : words.addressNote}
      </p>
    </>
  );
}

export function SettingsPage(): VNode {
  const shell = useShell();
  const { words, settings, saves } = shell;
  const percent = (name: 'music' | 'effects' | 'speed', label: string, min = 0): VNode => {
    const onChange = (value: number): void => {
      saves.set(name, value);
      if (name === 'effects') shell.speaker.play(TEST_TONE);
    };
    return (
      <Slider
        label={label}
        value={settings[name]}
        shown={`${settings[name]}%`}
        min={min}
        max={100}
        step={10}
        onChange={onChange}
      />
    );
  };
  return (
    <Page title={words.settings}>
      <Panel title={words.general}>
        <Choices
          label={words.language}
          choices={LANGUAGES}
          chosen={settings.language}
          text={(language) => WORDS[language].languageName}
          onChoose={(language) => shell.chooseLanguage(language)}
        />
        {percent('music', words.music)}
        {percent('effects', words.effects)}
        {percent('speed', words.gameSpeed, SLOWEST_SPEED)}
        <p class="note">{words.gameSpeedNote}</p>
        <label class="check">
          <input
            type="checkbox"
            checked={settings.reducedMotion}
            onChange={(event) => saves.set('reducedMotion', event.currentTarget.checked)}
          />
          {words.reducedMotion}
        </label>
      </Panel>
      <Panel title={words.keys}>
        <KeySettings />
      </Panel>
      <Panel title={words.sharing}>
        <NameField />
        <AddressField />
        {shell.server !== undefined && <SharingSettings />}
      </Panel>
      <Panel title={words.backup}>
        <BackupSettings />
      </Panel>
    </Page>
  );
}
