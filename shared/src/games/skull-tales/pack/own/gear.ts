import type { GearCard } from '../types';
import { gear } from './builders';

export const GEAR: readonly GearCard[] = [
  gear({
    id: 'toledo-steel',
    name: 'Toledo Steel',
    text: '+1 Melee die.',
    bonuses: [{ to: 'melee', amount: 1, when: 'always' }],
    prop: 'cutlass',
  }),
  gear({
    id: 'spyglass',
    name: 'Spyglass',
    text: '+1 Ranged die and +1 Range, if you can shoot.',
    bonuses: [
      { to: 'ranged', amount: 1, when: 'always' },
      { to: 'range', amount: 1, when: 'always' },
    ],
    prop: 'spyglass',
  }),
  gear({
    id: 'breastplate',
    name: 'Breastplate',
    text: '+1 defence die, but 1 less Agility.',
    bonuses: [
      { to: 'defence', amount: 1, when: 'always' },
      { to: 'agility', amount: -1, when: 'always' },
    ],
    prop: 'armour',
  }),
  gear({
    id: 'sea-boots',
    name: 'Sea Boots',
    text: '+1 Movement, up to 7.',
    bonuses: [{ to: 'movement', amount: 1, when: 'always' }],
    prop: 'boots',
  }),
  gear({
    id: 'boat-hook',
    name: 'Boat Hook',
    text: '+2 Strength, and a Push that works also deals 1 Wound.',
    bonuses: [{ to: 'strength', amount: 2, when: 'always' }],
    talents: ['rough'],
    prop: 'hook',
  }),
  gear({
    id: 'monkeys-paw',
    name: "Monkey's Paw",
    text: '+2 Agility and +2 Intelligence.',
    bonuses: [
      { to: 'agility', amount: 2, when: 'always' },
      { to: 'intelligence', amount: 2, when: 'always' },
    ],
    prop: 'charm',
  }),
  gear({
    id: 'grog',
    name: 'Grog',
    text: 'Use once to heal 4 Wounds of your own, or of a friend next to you.',
    action: { effect: 'heal', amount: 4, range: 1 },
    prop: 'bottle',
  }),
  gear({
    id: 'grenado',
    name: 'Grenado',
    text: 'Use once to roll 4 dice at a foe within 4 and at each foe next to it.',
    action: { effect: 'strike', dice: 4, damage: 1, range: 4, spread: 'blast' },
    prop: 'bomb',
  }),
  gear({
    id: 'duelling-pistol',
    name: 'Duelling Pistol',
    text: 'Use once to shoot with 3 dice for 2 Damage, at range 5.',
    action: { effect: 'strike', dice: 3, damage: 2, range: 5, spread: 'one' },
    prop: 'pistol',
  }),
  gear({
    id: 'grapnel',
    name: 'Grapnel',
    text: 'Use once to leap to any square in sight within 2. Not with a Goal.',
    action: { effect: 'leap', range: 2 },
    prop: 'rope',
  }),
  gear({
    id: 'barrel-lid',
    name: 'Barrel Lid',
    text: 'Use once for 5 defence dice until your next turn.',
    action: { effect: 'guard', dice: 5, range: 0 },
    prop: 'shield',
  }),
];
