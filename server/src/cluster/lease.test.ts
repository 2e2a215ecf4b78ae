import { Lease, LEASE_MS } from './lease';

async function heldLease() {
  const world = { now: 0, losses: 0, renew: () => Promise.resolve(true) };
  const lease = new Lease(
    () => world.renew(),
    () => world.losses++,
    () => world.now,
  );
  await lease.renew();
  return { world, lease };
}

test('a lease that is renewed in time is never lost', async () => {
  const { world, lease } = await heldLease();
  for (let tick = 0; tick < 5; tick++) {
    world.now += LEASE_MS - 1;
    await lease.renew();
  }
  expect([lease.isHeld, world.losses]).toEqual([true, 0]);
});

test('a process that slept through its lease knows so before any timer fires, and gives up its tables once', async () => {
  const { world, lease } = await heldLease();
  world.now += LEASE_MS;
  expect(lease.isHeld).toBe(false);
  await lease.renew();
  expect([lease.isHeld, world.losses]).toEqual([true, 1]);
});

test('a lease that Redis has forgotten is lost, however fresh', async () => {
  const { world, lease } = await heldLease();
  world.renew = () => Promise.resolve(false);
  await lease.renew();
  expect([lease.isHeld, world.losses]).toEqual([true, 1]);
});

test('while Redis hangs the lease runs out, and the late answer does not bring it back', async () => {
  const { world, lease } = await heldLease();
  let answer = (_remembered: boolean) => {};
  world.renew = () => new Promise((resolve) => (answer = resolve));
  const hanging = lease.renew();
  world.now += LEASE_MS;
  await lease.renew();
  expect(world.losses).toBe(1);

  answer(true);
  await hanging;
  expect([lease.isHeld, world.losses]).toEqual([false, 1]);
});
