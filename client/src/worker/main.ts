import type { Alert } from '@three-skulls/shared/protocol/push';
import { openTable, showAlert } from './alerts';
import { answer, refreshCache } from './cache';
import { keepWords } from './words';

declare const self: ServiceWorkerGlobalScope;

// The worker holds nothing of any one build, so a new one can take over at once.
self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const response = answer(event);
  if (response) event.respondWith(response);
});

// A page sends its language when it is idle, and when that changes. With no signal, the caches stay as they are.
self.addEventListener('message', (event) => {
  const { language = 'en' } = event.data as { readonly language?: string };
  event.waitUntil(Promise.allSettled([keepWords(language), refreshCache(language)]));
});

// Only our own server has the key to send one.
self.addEventListener('push', (event) => event.data && event.waitUntil(showAlert(event.data.json() as Alert)));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
