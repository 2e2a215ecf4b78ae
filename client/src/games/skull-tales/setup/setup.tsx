import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound, type Size } from '../../../kit';
import { brushFor, paintPlanks } from '../../../kit/art';
import { FittedCanvas } from '../../../kit/components';
import type { Feed } from '../feed';
import { Draft } from './draft';
import { ScenarioChoice } from './scenario-choice';
import './setup.css';

/** All that comes before there is a map: the draft, and the choice of scenario. */
export function Setup({ feed, size }: { readonly feed: Feed; readonly size: Size }): JSX.Element {
  const { view, events } = feed.shown.value;
  const { phase } = view.shared;
  useEffect(() => {
    if (events.some(({ type }) => type === 'hands-passed')) playSound('shuffle');
    else if (events.some(({ type }) => type === 'drafted')) playSound('card');
  }, [events]);

  return (
    <div class="tales-setup">
      <FittedCanvas class="tales-planks" maxDensity={1} paint={(canvas) => paintPlanks(brushFor(canvas), canvas)} />
      {phase.kind === 'draft' && <Draft feed={feed} size={size} phase={phase} />}
      {phase.kind === 'scenario' && <ScenarioChoice feed={feed} size={size} chooser={phase.seat} />}
    </div>
  );
}
