// The command that grades a handout.

/** The longest line that Windows' Command Prompt takes. */
export const MOST_IN_COMMAND_PROMPT = 8191;

/**
 * Double quotes are the only ones that sh, PowerShell and Command Prompt share, and inside them each still reads
 * some of $ ` ! and %. What the page writes after "#" has none of those. The site's address may, and can be left out.
 * @param {string} address
 */
export function gradeCommand(address) {
  const link = /^[\w:/.-]+#/.test(address) ? address : new URL(address).hash;
  return `cubic8 grade submissions.zip --results results --handout "${link}"`;
}
