import { games } from '@three-skulls/shared/games/registry';
import { serveUntilStopped } from '../../server/src/cli/serve';

// The real server, but the rules throw in any three-player match, and the Easy bot throws in any match at all.
for (const game of games) {
  const { rules: soundRules, bots: soundBots } = game;
  game.rules = (version, options) => {
    const rules = soundRules(version, options);
    const doomed = new WeakMap<object, number>();
    return {
      ...rules,
      setup(seats, random) {
        const step = rules.setup(seats, random);
        if (seats === 3) doomed.set(step.state as object, 2);
        return step;
      },
      apply(state, seat, action, random) {
        const stepsLeft = doomed.get(state as object);
        if (stepsLeft === 0) throw new Error('A planted fault in the rules');
        const step = rules.apply(state, seat, action, random);
        if (stepsLeft) doomed.set(step.state as object, stepsLeft - 1);
        return step;
      },
    };
  };
  game.bots = (rules, options) => ({
    ...soundBots(rules, options),
    easy() {
      throw new Error('A planted fault in a bot');
    },
  });
}

await serveUntilStopped();
