import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { LANGUAGES } from '../../browser/view/text.ts';
import { LONGEST_ADDRESS, SLOWEST_SPEED, settingsSchema } from '../keeping/settings.ts';
import { useShell } from '../shell.ts';
import { Choices, NameField, Slider } from '../widgets/fields.tsx';
import { Page, Panel } from '../widgets/page.tsx';
import { WORDS } from '../words/phrases.ts';
import { BackupSettings } from './backup-settings.tsx';
import { KeySettings } from './key-settings.tsx';

const TEST_TONE = { frequency: 660, wave: 'square', volume: 0.4, sustain: 0.04 } as const;

function AddressField(): VNode {
  const { words, settings, vault } = useShell();
  const [draft, setDraft] = useState<string>();
  const isValid = (address: string): boolean => v.is(settingsSchema, { address: address.trim() });
  const onInput = (address: string): void => {
    setDraft(address);
    if (isValid(address)) vault.set('address', address.trim());
  };
  const isWrong = !isValid(draft ?? '');
  return (
    <>
      <label class="field">
        {words.address}
        <input
          type="url"
          maxLength={LONGEST_ADDRESS}
          value={draft ?? settings.address}
          aria-invalid={isWrong}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <p class={isWrong ? 'note warning' : 'note'}>{isWrong ? words.badAddress : words.addressNote}</p>
    </>
  );
}

export function SettingsPage(): VNode {
  const shell = useShell();
  const { words, settings, vault } = shell;
  const percent = (name: 'music' | 'effects' | 'speed', label: string, min = 0): VNode => {
    const onChange = (value: number): void => {
      vault.set(name, value);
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
            onChange={(event) => vault.set('reducedMotion', event.currentTarget.checked)}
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
      </Panel>
      <Panel title={words.backup}>
        <BackupSettings />
      </Panel>
    </Page>
  );
}
