/** Stands in for the search, and does as the request's `game` says. */
export default function advise({ game, options, seed }) {
  if (game === 'throw') throw new Error('The search has a fault.');
  if (game === 'die') process.exit(1);
  // Holds the thread until the test opens the gate, or for ever.
  if (game === 'wait') Atomics.wait(options, 0, 0);
  return { action: seed, reason: { kind: game, figures: {} } };
}
