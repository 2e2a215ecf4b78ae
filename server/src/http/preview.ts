import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Request } from 'express';

const LANGUAGES = /<meta name="languages" content="([^"]+)"[^>]* data-folder="([^"]+)"/;
const PREVIEW_TAG = /(<meta\s+(?:name|property)="(description|og:title|og:description)"\s+content=")[^"]*/g;

/** A chat app runs no script to preview a link, so these words are put into the language that it asks for. */
export async function translatePreview(html: string, folder: string, request: Request): Promise<string> {
  const [, languages = '', wordsFolder = ''] = LANGUAGES.exec(html) ?? [];
  const language = request.acceptsLanguages('en', ...languages.split(' '));
  if (!language || language === 'en') return html;
  const file = await readFile(join(folder, wordsFolder, language, 'browser.json'), 'utf8');
  const words = JSON.parse(file) as Record<string, string>;
  return html.replace(
    PREVIEW_TAG,
    (_tag, start: string, name: string) => start + String(words[name]).replaceAll('"', '&quot;'),
  );
}
