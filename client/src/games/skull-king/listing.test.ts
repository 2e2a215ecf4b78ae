import { seatRangeOf } from '@three-skulls/shared/games/skull-king/variant';
import { skullKing } from './listing';

test('the listing offers as many seats as the expansion has', () => {
  expect(skullKing.mostSeats).toBe(seatRangeOf({ edition: 'publisher', expansion: true }).max);
});
