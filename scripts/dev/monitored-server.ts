import { serveUntilStopped } from '@three-skulls/server/cli/serve';
import { Router } from 'express';

// Importing `colyseus` overwrites the environment from /etc/environment and .env.
const environment = { ...process.env };
const { monitor } = await import('colyseus');
process.env = environment;

await serveUntilStopped(Router().use('/monitor', monitor()));
