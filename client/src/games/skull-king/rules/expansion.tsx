import { TRICK_CHANGERS, type Card } from '@three-skulls/shared/games/skull-king/cards';
import type { Options } from '@three-skulls/shared/games/skull-king/variant';
import type { ComponentChildren } from 'preact';
import { HouseRuling } from '../../../kit/components';
import { Extra } from './extras';
import { t } from './words';

/** Each entry, and the card that is shown beside it. */
const ENTRIES = [
  ['seven', 'green-extra-7'],
  ['eight', 'yellow-extra-8'],
  ['zeroFourteen', 'purple-0-14'],
  ['monkey', 'monkey'],
  ['mary', 'pirate-mary'],
  ['con', 'con'],
  ['plank', 'plank'],
  ['stingray', 'stingray'],
  ['locker', 'locker'],
  ['volley', 'volley'],
] as const satisfies readonly (readonly [string, Card])[];

const WITH_RULINGS = ['monkey', 'mary', 'con', 'plank', 'stingray', 'volley'] as const;

/** `options` are the match's, when the rules shown are its own. */
export function Expansion({ options }: { readonly options: Options | null }): ComponentChildren {
  const isLeftOut = (card: Card): boolean =>
    TRICK_CHANGERS.some((changer) => changer === card && options?.[changer] === false);
  return (
    <>
      <h2>{t('rules.expansion.title')}</h2>
      {options && !options.expansion && <p class="soft">{t('rules.off')}</p>}
      <p>{t('rules.expansion.lead')}</p>
      <p>{t('rules.expansion.secondHand')}</p>
      {ENTRIES.map(([entry, card]) => {
        const ruled = WITH_RULINGS.find((name) => name === entry);
        return (
          <Extra
            key={entry}
            title={t(`rules.expansion.${entry}.title`)}
            card={card}
            edition="publisher"
            on={!isLeftOut(card)}
          >
            <p>{t(`rules.expansion.${entry}.text`)}</p>
            {ruled && <HouseRuling>{t(`rules.expansion.${ruled}.house`)}</HouseRuling>}
          </Extra>
        );
      })}
      <h3>{t('rules.expansion.together')}</h3>
      <ul>
        {(['order', 'leads', 'thrownAway', 'two'] as const).map((rule) => (
          <li key={rule}>{t(`rules.expansion.${rule}`)}</li>
        ))}
      </ul>
      <HouseRuling>{t('rules.expansion.rascal')}</HouseRuling>
    </>
  );
}
