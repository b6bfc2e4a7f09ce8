// Stops at once on a Node that the tools do not run on. It must work before anything is installed and on an old Node, so
// it has no dependency and no new syntax.
const range = require('../package.json').engines.node;

const [major, minor] = process.versions.node.split('.').map(Number);
/** Each is "^20.19.0", which stays within its first number, or ">=24.0.0". */
const allowed = range.split('||').map((part) => {
  const [first, second] = part.match(/\d+/g).map(Number);
  const isOpen = part.includes('>=');
  return {
    words: isOpen
      ? `${second === 0 ? first : `${first}.${second}`} or later`
      : `${first}.${second} or a later ${first}`,
    fits: major === first ? minor >= second : isOpen && major > first,
  };
});

if (!allowed.some(({ fits }) => fits)) {
  console.error(
    `This is Node ${process.versions.node}, and Oraksil needs one of these: ${allowed.map(({ words }) => words).join('; ')}.\n` +
      'Install the LTS version from https://nodejs.org, open a new terminal, and try again.',
  );
  process.exit(2);
}
