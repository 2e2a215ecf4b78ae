import { cpSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, posix, relative } from 'node:path';
import dockerignore from '@balena/dockerignore';
import { mustRun } from './command';

/** The folders of the image that its commands name. Each stands for the same under a stage's own root. */
const IMAGE_PATHS = /(?<=^|[\s=])\/(?=(app|data|usr\/local\/bin)\b)/g;

export interface Stage {
  root: string;
  workdir: string;
  env: Record<string, string>;
  /** The instructions that only describe the image, such as USER and CMD. */
  described: Record<string, string>;
}

/**
 * Performs a Dockerfile's steps with no Docker, each stage in an empty folder, and gives the last.
 * This machine's own Node and shell stand in for those of the base image.
 */
export async function performDockerfile(newFolder: () => string, hostEnv: NodeJS.ProcessEnv) {
  const context = newFolder();
  const ignore = dockerignore().add(readFileSync('.dockerignore', 'utf8'));
  const isSent = (path: string) => relative('.', path) === '' || !ignore.ignores(relative('.', path));
  cpSync('.', context, { recursive: true, filter: isSent });

  const stages = new Map<string, Stage>();
  let stage!: Stage;
  for (const { name, words, text } of readInstructions()) {
    const rooted = text.replace(IMAGE_PATHS, `${stage?.root}/`);
    if (name === 'FROM') stages.set(words[2], (stage = startStage(newFolder(), stages.get(words[0]))));
    else if (name === 'WORKDIR') mkdirSync(join(stage.root, (stage.workdir = text)), { recursive: true });
    else if (name === 'ENV')
      Object.assign(stage.env, Object.fromEntries(rooted.split(' ').map((is) => is.split(/=(.*)/))));
    else if (name === 'COPY') copy(words, context, stages, stage);
    else if (name === 'RUN') {
      await mustRun(['sh', '-c', rooted], { cwd: join(stage.root, stage.workdir), env: { ...hostEnv, ...stage.env } });
    } else if (['USER', 'VOLUME', 'EXPOSE', 'HEALTHCHECK', 'CMD'].includes(name)) stage.described[name] = text;
    else throw new Error(`The instruction ${name} cannot be performed here.`);
  }
  return stage;
}

function readInstructions() {
  const lines = readFileSync('Dockerfile', 'utf8').replaceAll('\\\n', '').split('\n');
  return lines
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => {
      const [name, ...words] = line.split(/\s+/);
      return { name, words, text: words.join(' ') };
    });
}

function startStage(root: string, parent: Stage | undefined): Stage {
  if (parent) cpSync(parent.root, root, { recursive: true, verbatimSymlinks: true });
  mkdirSync(join(root, 'usr/local/bin'), { recursive: true });
  return { root, workdir: parent?.workdir ?? '/', env: { ...parent?.env }, described: {} };
}

function copy(words: string[], context: string, stages: Map<string, Stage>, { root, workdir }: Stage) {
  const from = words[0].startsWith('--from=') ? stages.get(words[0].slice('--from='.length))!.root : null;
  const target = join(root, posix.resolve(workdir, words.at(-1)!));
  for (const source of words.slice(from ? 1 : 0, -1).map((word) => join(from ?? context, word))) {
    // Of a folder, Docker copies what is in it.
    const destination = statSync(source).isDirectory() ? target : join(target, basename(source));
    cpSync(source, destination, { recursive: true, verbatimSymlinks: true });
  }
}
