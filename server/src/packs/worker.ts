import { readOptions, type OptionsReading, type OptionsSource } from '@three-skulls/shared/table/rulesets';

/** The entry of the thread that reads packs. */
export default function read(source: OptionsSource): OptionsReading {
  return readOptions(source);
}
