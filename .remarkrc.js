// `npm run lint` checks the manual's links with this, offline.
import { relative, resolve, sep } from 'node:path';
import remarkGfm from 'remark-gfm';
import remarkValidateLinks from 'remark-validate-links';
import { visit } from 'unist-util-visit';

/** What the manual may link to. These are in the package: see `files` in package.json. */
const INSTALLED = ['README.md', 'LICENSE', 'docs', 'deploy'];

/** A link from the root, or into the source, works on a code host but is dead in an installed copy. */
function linksWorkWhenInstalled() {
  return (tree, file) => {
    visit(tree, ['link', 'image', 'definition'], (node) => {
      if (/^(#|\w+:)/.test(node.url)) return;
      const [path] = node.url.split('#');
      const [top] = relative(file.cwd, resolve(file.cwd, file.dirname, path)).split(sep);
      if (path.startsWith('/') || !INSTALLED.includes(top)) {
        file.message(`\`${node.url}\` is dead in an installed copy. Link within ${INSTALLED.join(', ')}`, node);
      }
    });
  };
}

export default { plugins: [remarkGfm, [remarkValidateLinks, { repository: false }], linksWorkWhenInstalled] };
