import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import typescript from 'typescript';
import { ROOT } from '../checkout.js';
import { LIBRARY_ENTRIES } from './server.js';

const WORKSPACE_IMPORT = /^@three-skulls\/(\w+)\/(.+)$/;

/** Writes the declarations that the package's exports need, with imports that resolve outside this checkout. */
export function build(folder) {
  const program = createProgram();
  const written = new Set();
  const typesFolder = join(folder, 'types');
  rmSync(typesFolder, { recursive: true, force: true });

  /** `module` is a path from the root without its extension, such as `shared/src/index`. */
  function declare(module) {
    if (written.has(module)) return;
    written.add(module);
    const text = rewriteImports(declarationsOf(program, module), (specifier) => {
      const imported = ownModule(specifier, module);
      if (imported === null) return specifier;
      declare(imported);
      return `./${posix.relative(posix.dirname(module), imported)}.js`.replace('./../', '../');
    });
    const file = join(typesFolder, `${module}.d.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }

  for (const [name, source] of Object.entries(LIBRARY_ENTRIES)) {
    const module = source.replace(/\.ts$/, '');
    declare(module);
    writeFileSync(join(folder, `${name}.d.ts`), `export * from './types/${module}.js';\n`);
  }
}

function createProgram() {
  const { config } = typescript.readConfigFile(join(ROOT, 'tsconfig.base.json'), typescript.sys.readFile);
  const overrides = {
    lib: ['ES2023', 'DOM'],
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: '.',
    // Found through node_modules, the workspace would count as a library and get no declarations.
    paths: { '@three-skulls/shared/*': [join(ROOT, 'shared/src/*')] },
  };
  const { options } = typescript.convertCompilerOptionsFromJson({ ...config.compilerOptions, ...overrides }, ROOT);
  const entries = Object.values(LIBRARY_ENTRIES).map((source) => join(ROOT, source));
  return typescript.createProgram(entries, options);
}

function declarationsOf(program, module) {
  const source = program.getSourceFile(join(ROOT, `${module}.ts`));
  let text;
  if (source) program.emit(source, (_file, emitted) => (text = emitted));
  if (text === undefined) throw new Error(`No declarations could be made for ${module}. Run \`npm run typecheck\`.`);
  return text;
}

function rewriteImports(text, rewrite) {
  const { importedFiles } = typescript.preProcessFile(text);
  // From last to first, so that the earlier positions still hold. `pos` is at the opening quote.
  return importedFiles.reduceRight(
    (result, { fileName, pos }) =>
      result.slice(0, pos + 1) + rewrite(fileName) + result.slice(pos + 1 + fileName.length),
    text,
  );
}

/** The module of ours that an import names, or `null` if it names another package. */
function ownModule(specifier, importer) {
  if (specifier.startsWith('.')) return posix.join(posix.dirname(importer), specifier);
  const [, workspace, path] = WORKSPACE_IMPORT.exec(specifier) ?? [];
  return workspace ? `${workspace}/src/${path}` : null;
}
