import { sameJson } from '@three-skulls/shared/engine/json';
import { decodeSavedText, savedSizeOver } from '@three-skulls/shared/engine/saved-text';
import { builtInPack } from '@three-skulls/shared/games/skull-tales/pack/built-in';
import type { LineFault } from '@three-skulls/shared/games/skull-tales/pack/problems';
import type { SkullTalesOptions } from '@three-skulls/shared/games/skull-tales/types';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, Collapsible, ErrorText, siteUrl, useLoaded, useTask } from '../../../kit/components';
import { callApi, fetchText, saveFile, type OptionsProps } from '../../../kit';
import { t } from './words';
import './rules.css';

const PACKS_PATH = 'api/games/skull-tales/packs';

interface Rejection {
  readonly file: string;
  readonly faults: readonly LineFault[];
}

/** Says which cards and maps the match will use, and lets the host bring their own. */
export function PackPicker({ options, change }: OptionsProps<SkullTalesOptions>): JSX.Element {
  const isOurs = sameJson(options.pack, builtInPack());
  return (
    <div class="tales-pack">
      <p role="status">
        {t('rules.pack.label')} <strong>{isOurs ? t('rules.pack.ours') : <bdi>{options.pack.name}</bdi>}</strong>
      </p>
      {change !== null && (
        <Collapsible title={t('rules.pack.own')}>
          <Sources options={options} change={change} isOurs={isOurs} />
        </Collapsible>
      )}
    </div>
  );
}

interface SourcesProps {
  readonly options: SkullTalesOptions;
  readonly change: (options: SkullTalesOptions) => Promise<void>;
  readonly isOurs: boolean;
}

function Sources({ options, change, isOurs }: SourcesProps): JSX.Element {
  const inputRef = useRef<HTMLInputElement>(null);
  const [rejection, setRejection] = useState<Rejection | null>(null);
  const { value: onServer = [] } = useLoaded(() => callApi<string[]>(siteUrl, PACKS_PATH));
  const task = useTask();

  function load(file: string, textOf: (mostBytes: number) => Promise<string>): void {
    task.run(async () => {
      setRejection(null);
      // The reader is larger than all the rest of the lobby, and few hosts need it.
      const { readPack, MAX_PACK_BYTES } = await import('@three-skulls/shared/games/skull-tales/pack/read');
      const reading = readPack(await textOf(MAX_PACK_BYTES));
      if (reading.ok) await change({ ...options, pack: reading.pack });
      else setRejection({ file, faults: reading.faults });
    });
  }

  function loadChosenFile(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file)
      load(file.name, async (mostBytes) =>
        decodeSavedText(new Uint8Array(await file.slice(0, savedSizeOver(mostBytes)).arrayBuffer())),
      );
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
  }

  function returnToOurs(): void {
    setRejection(null);
    task.run(() => change({ ...options, pack: builtInPack() }));
  }

  return (
    <div class="stack">
      <p class="soft">{t('rules.pack.about')}</p>
      <div class="row">
        <Button label={t('rules.pack.file')} aria-disabled={task.busy} onClick={() => inputRef.current?.click()} />
        {onServer.map((name) => (
          <Button
            key={name}
            label={t('rules.pack.onServer', { name })}
            aria-disabled={task.busy}
            onClick={() => load(name, () => fetchText(siteUrl, `${PACKS_PATH}/${encodeURIComponent(name)}`))}
          />
        ))}
        {!isOurs && <Button label={t('rules.pack.back')} aria-disabled={task.busy} onClick={returnToOurs} />}
        <Button look="quiet" label={t('rules.pack.example')} onClick={() => task.run(saveOurs)} />
      </div>
      <input ref={inputRef} type="file" hidden onChange={({ currentTarget }) => loadChosenFile(currentTarget)} />
      <ErrorText text={task.fault} />
      {rejection && <Faults {...rejection} />}
    </div>
  );
}

async function saveOurs(): Promise<void> {
  const { writePack } = await import('@three-skulls/shared/games/skull-tales/pack/write');
  saveFile('three-skulls.yaml', 'application/yaml', writePack(builtInPack()));
}

function Faults({ file, faults }: Rejection): JSX.Element {
  const { value: words } = useLoaded(() => import('./pack-faults'));
  return (
    <div role="alert" class="tales-faults">
      <p class="fault">{t('rules.pack.refused', { file, count: faults.length })}</p>
      <ul class="plain-list">
        {faults.map((fault, index) => (
          <li key={index}>
            <strong>{t('rules.pack.line', { line: fault.line })}</strong> {words?.describeProblem(fault)}
          </li>
        ))}
      </ul>
    </div>
  );
}
