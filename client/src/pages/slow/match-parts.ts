// What a match needs only at a slow table, or after an absence. It is fetched in one piece.
export { AbsenceCard, AbsencePanel } from './absence-card';
export { AnswersPointer } from './answers-pointer';
export { RecapReplay } from './recap-replay';
export { WaitingCard } from './waiting-card';
