import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { shapeOf, type Size } from '../../kit';
import { keepFocusWithin, watchSize } from '../../kit/components';
import type { Feed } from './feed';
import { Setup } from './setup/setup';
import { Battlefield } from './panels/battlefield';
import './table.css';

/** Cards until the scenario is known, and then the map. */
export function Table({ feed }: { readonly feed: Feed }): JSX.Element {
  const rootRef = useRef<HTMLDivElement>(null);
  const size = useSignal<Size | null>(null);
  useLayoutEffect(
    () => (rootRef.current ? watchSize(rootRef.current, (found) => (size.value = found)) : undefined),
    [],
  );
  useLayoutEffect(() => (rootRef.current ? keepFocusWithin(rootRef.current) : undefined), []);

  const Screen = feed.shown.value.view.shared.scenario === null ? Setup : Battlefield;
  return (
    <div ref={rootRef} class={`tales ${size.value ? shapeOf(size.value) : ''}`} tabIndex={-1}>
      {size.value && <Screen feed={feed} size={size.value} />}
    </div>
  );
}
