import { tableApiPath } from '@three-skulls/shared/protocol/invite-code';
import type { PersonCard } from '@three-skulls/shared/protocol/people';
import type { PeopleRecords } from '@three-skulls/shared/protocol/records';
import type { ComponentChildren } from 'preact';
import { callApi } from '../../connection/api';
import { siteUrl } from '../../ui/browser/navigation';
import { ErrorText } from '../../ui/fields';
import { useLoaded } from '../../ui/hooks';
import { errorMessage } from '../../ui/notices';
import { Portrait } from '../../ui/portrait';
import { t } from '../words';

interface PreviewProps {
  readonly code: string;
  readonly kept: PersonCard;
  readonly dropped: PersonCard;
}

/** What each of two people has played, and what they will have as one. */
export function MergePreview({ code, kept, dropped }: PreviewProps): ComponentChildren {
  const path = `${tableApiPath(code)}/people/records?${new URLSearchParams({ ids: `${kept.id},${dropped.id}` })}`;
  const { value: records, error } = useLoaded(() => callApi<PeopleRecords>(siteUrl, path), path);
  if (error !== undefined) return <ErrorText text={errorMessage(error)} />;
  const [first, second] = records?.people ?? [];
  if (!records || !first || !second) return <p role="status">{t('ui.loading')}</p>;

  const matches = first.matches + second.matches - records.together;
  const wins = Math.min(matches, first.wins + second.wins);
  return (
    <>
      <table class="merge-preview">
        <thead>
          <tr>
            {(['person', 'matches', 'wins'] as const).map((column) => (
              <th key={column} scope="col">
                {t(`people.merge.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <Row {...kept} {...first} />
          <Row {...dropped} {...second} />
        </tbody>
        <tfoot>
          <Row name={t('people.merge.after', { name: kept.name })} look={kept.look} matches={matches} wins={wins} />
        </tfoot>
      </table>
      {records.together > 0 && <p class="fault">{t('people.merge.together', { count: records.together })}</p>}
    </>
  );
}

interface RowProps extends Omit<PersonCard, 'id'> {
  readonly matches: number;
  readonly wins: number;
}

function Row({ name, look, matches, wins }: RowProps): ComponentChildren {
  return (
    <tr>
      <th scope="row">
        <Portrait look={look} />
        <bdi>{name}</bdi>
      </th>
      <td>{matches}</td>
      <td>{wins}</td>
    </tr>
  );
}
