export type Cell = string | number | Date | null;

/** Without it, Excel reads UTF-8 in the local code page. */
export const BYTE_ORDER_MARK = '\ufeff';

/** What a spreadsheet would take for a formula, a number, a date, a truth value or an error. */
const NOT_TEXT =
  /^[\s=+\-−@\d.,(%#'\p{Sc}]|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[\s\-/.]*\d/iu;
/** Where semicolons separate cells, a spreadsheet starts a new one even inside our quotes. */
const FORMULA_AFTER_SEPARATOR = /([;\t\r\n][\s"]*)(?=[=+\-@])/g;

/** Rows as RFC 4180 has them. Numbers stay numbers, negative ones too, and text stays text. */
export function csvRows(rows: readonly (readonly Cell[])[]): string {
  return rows.map((cells) => `${cells.map(csvCell).join(',')}\r\n`).join('');
}

function csvCell(cell: Cell): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return String(Number(cell.toFixed(2)));
  // Spreadsheets read a time in this form, but not with ISO's T and Z.
  if (cell instanceof Date) return cell.toISOString().slice(0, 19).replace('T', ' ');
  const defused = cell.replace(FORMULA_AFTER_SEPARATOR, "$1'");
  const text = NOT_TEXT.test(cell.normalize('NFKC')) ? `'${defused}` : defused;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
