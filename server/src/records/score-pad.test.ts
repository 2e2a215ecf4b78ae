import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FakeTable } from '@three-skulls/shared/table/testing/fake-table';
import { openStore } from '../store/open-store';
import { hashToken } from '../table/services';
import { enterPadResult, withdrawPadResult } from './score-pad';

test('an owner can take back anyone’s result, but not from a borrowed device', async () => {
  const fake = new FakeTable();
  const [owner, bo, lender] = [fake.host, ...['Bo', 'Len'].map((name) => fake.openLink(hashToken(name), { name }))];
  fake.apply({ type: 'link-device', personId: owner.id, tokenHash: hashToken('Ann') });
  fake.playMatch([owner, bo, lender]);
  owner.disconnect();
  lender.send({ type: 'claim', personId: owner.id, borrow: true });
  bo.send({ type: 'answer-claim', askerId: lender.id, approve: true });

  const dataFolder = mkdtempSync(join(tmpdir(), 'three-skulls-pad-'));
  const store = await openStore({ dataFolder });
  try {
    await store.createTable(fake.stored);
    const result = { id: 'bos-result', game: 'skull-king', names: ['Bo', 'Granny'], scores: [20, 10] };
    await enterPadResult(store.database, fake.stored, { ...result, token: 'Bo' });
    const withdraw = (token: string) => withdrawPadResult(store.database, fake.stored, result.id, { token });
    await expect(withdraw('Len')).rejects.toMatchObject({ code: 'unknown-match' });
    await expect(withdraw('Ann')).resolves.toBeUndefined();
  } finally {
    await store.close();
    rmSync(dataFolder, { recursive: true });
  }
});
