import type { Alert } from '@three-skulls/shared/protocol/push';
import { openTable, showAlert } from './alerts';
import { answer, refreshCache } from './cache';

declare const self: ServiceWorkerGlobalScope;

// The worker holds nothing of any one build, so a new one can take over at once.
self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const response = answer(event);
  if (response) event.respondWith(response);
});

// A page sends a message when it is idle. With no signal, the cache stays as it is.
self.addEventListener('message', (event) => event.waitUntil(refreshCache().catch(() => undefined)));

// Only our own server has the key to send one.
self.addEventListener('push', (event) => event.data && event.waitUntil(showAlert(event.data.json() as Alert)));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
