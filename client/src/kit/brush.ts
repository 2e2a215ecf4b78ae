// Paths, fills and gradients, for a game that paints on a 2D canvas.
export * from '../ui/art/brush';
