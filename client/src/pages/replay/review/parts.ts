// All that the replay fetches when a review is first asked for.
export { startAnalysis } from './analysis';
export { ReviewPanel } from './panel';
export { Practice } from './practice';
