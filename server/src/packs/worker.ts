export { readOptions as default } from '@three-skulls/shared/table/rulesets';
