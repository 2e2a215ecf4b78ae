/** Cyrillic and Greek capitals, each above the Latin one that is drawn the same. */
const LOOKALIKES = 'АВЕЅІЈКМНОРСТУХΑΒΕΖΗΙΚΜΝΟΡΤΥΧ';
const LATIN = 'ABESIJKMHOPCTYXABEZHIKMNOPTYX';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** The empty Braille pattern is drawn as a space. */
const SPACES = /[\s\u2800]+/g;

/** The form in which people's names are compared. Two names that read alike have the same one. */
export function foldName(name: string): string {
  const capitals = [...name.replace(INVISIBLE, '').normalize('NFKC').toUpperCase()];
  const latin = capitals.map((letter) => LATIN[LOOKALIKES.indexOf(letter)] ?? letter);
  return latin.join('').toLowerCase().replace(SPACES, ' ').trim();
}
