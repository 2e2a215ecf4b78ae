import { execFile, type ExecFileOptions } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const LONGEST_RUN_MS = 600_000;

/** Runs a program to its end, however that ends. */
export function run([program, ...words]: string[], options: ExecFileOptions = {}) {
  return new Promise<{ status: number | string; stdout: string; stderr: string }>((resolve) => {
    execFile(program, words, { timeout: LONGEST_RUN_MS, ...options, encoding: 'utf8' }, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? String(error.signal)) : 0, stdout, stderr }),
    );
  });
}

/** Runs a program that has to succeed, and gives its output. */
export async function mustRun(command: string[], options: ExecFileOptions = {}) {
  const { status, stdout, stderr } = await run(command, options);
  if (status !== 0) throw new Error(`${command.join(' ')} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

/** Gives a maker of empty folders outside the checkout, which are deleted when the file's tests are over. */
export function scratchFolders() {
  const made: string[] = [];
  afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));
  return () => {
    made.push(mkdtempSync(join(tmpdir(), 'three-skulls-scratch-')));
    return made.at(-1)!;
  };
}
